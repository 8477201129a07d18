LLM := .cache/llm
LLM_MODEL := https://huggingface.co/HuggingFaceTB/SmolLM2-135M-Instruct/resolve/main
LLM_FILES := config.json special_tokens_map.json tokenizer.json tokenizer_config.json model.safetensors

.PHONY: test-llm serve-llm

test-llm: install $(LLM)/env/bin/ollama $(LLM_FILES:%=$(LLM)/model/%) ## Test the rewrite against a real Ollama (needs micromamba and curl)
	$(BIN)/pytest -m llm tests/llm $(ARGS)

serve-llm: install $(LLM)/env/bin/ollama $(LLM_FILES:%=$(LLM)/model/%) ## Run that Ollama and its test model, for the rewrite benchmark
	$(BIN)/python -m tests.llm.ollama

$(LLM)/env/bin/ollama:
	micromamba create --yes --quiet --prefix $(abspath $(LLM))/env --channel conda-forge 'ollama=0.24.*=cpu*'

$(LLM)/model/%:
	mkdir -p $(@D)
	curl --fail --silent --show-error --location --output $@.part $(LLM_MODEL)/$*
	mv $@.part $@
