WEB_EXT := NO_UPDATE_NOTIFIER=1 node_modules/.bin/web-ext

.PHONY: package sign

package: install node_modules/.done ## Build the extension's zips for the stores, in dist/
	$(BIN)/python -m gistlight.desktop.builds
	$(WEB_EXT) lint --warnings-as-errors --source-dir dist/gistlight-firefox.zip

# Mozilla ties an add-on's id to one account, so anyone but its owner signs under their own ID.
sign: package ## Have Mozilla sign the add-on, unlisted: needs WEB_EXT_API_KEY, WEB_EXT_API_SECRET [ID=]
	rm -rf build/firefox
	$(BIN)/python -m zipfile --extract dist/gistlight-firefox.zip build/firefox
	$(if $(ID),sed 's/extension@gistlight/$(ID)/' build/firefox/manifest.json > build/manifest.json \
		&& mv build/manifest.json build/firefox/)
	$(WEB_EXT) sign --channel unlisted --source-dir build/firefox --artifacts-dir dist
