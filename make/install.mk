.PHONY: test-install

test-install: install ## Install the wheel and the git URL into clean environments, and use them
	$(BIN)/pytest tests/command/check_install.py $(ARGS)
