import json
import re

import pytest

import gistlight
from tests.browser.pages import article, paragraphs
from tests.browser.test_popup import SENTENCES
from tests.samples import PARAGRAPHS, texts

SECRET_HEAD = """
<meta name="csrf-token" content="SECRET-meta"><meta name="user-login" content="SECRET-login">
<meta property="og:url" content="https://example.org/?session=SECRET-og">
<link rel="canonical" href="/story?key=SECRET-link">
<script>window.state = {token: "SECRET-script"}</script>
<script type="application/ld+json">{"@type": "Article", "headline": "KEPT-headline",
  "author": {"name": "KEPT-byline", "email": "SECRET-email"}, "token": "SECRET-json"}</script>
<style>.gone { display: none } .unseen { visibility: hidden } /* SECRET-style */</style>
"""
SECRET_BODY = """
<!-- SECRET-comment -->
<form action="/post?SECRET-action"><input type="hidden" name="csrf" value="SECRET-hidden">
<input id="typed" value="SECRET-prefilled"><input type="password" value="SECRET-password">
<textarea>SECRET-textarea</textarea><select><option selected>SECRET-option</option></select>
<output>SECRET-output</output><input name="attributes"><p>KEPT-form</p></form>
<div contenteditable><p>SECRET-draft</p></div><div role="textbox">SECRET-textbox</div>
<div class="wmd-preview"><p>SECRET-preview</p></div>
<p data-token="SECRET-data" data-value="SECRET-value" onclick="go('SECRET-handler')"
  title="SECRET-title" aria-label="SECRET-label" style="--key: SECRET-inline">KEPT-plain
<a href="/next?auth=SECRET-query#SECRET-fragment">a</a> <a href="#token=SECRET-hash">b</a>
<a href="https://me:SECRET-credentials@example.org/x;jsessionid=SECRET-session">c</a>
<a href="javascript:go('SECRET-javascript')">d</a> <a href="mailto:SECRET-mail@example.org">e</a>
<img src="/pixel?SECRET-image" srcset="/SECRET-srcset 2x"></p>
<p hidden>SECRET-attribute</p><p class="gone">SECRET-display</p>
<div class="unseen"><p>SECRET-visibility</p></div><p style="opacity: 0">SECRET-opacity</p>
<template>SECRET-template</template><noscript><p>SECRET-noscript</p></noscript>
<dialog>SECRET-dialog</dialog>
<button aria-expanded="false" aria-controls="you" aria-haspopup="true">You</button>
<div id="you" hidden>SECRET-popup</div><div class="account collapse gone">SECRET-account</div>
<div><template shadowrootmode="closed"><p>KEPT-closed</p><textarea>SECRET-shadow</textarea>
</template>SECRET-unslotted</div>
<iframe srcdoc="<body contenteditable>SECRET-editor"></iframe>
"""
FOLDED_BODY = """
<details><summary>KEPT-summary</summary><p>KEPT-details</p></details>
<div hidden="until-found">KEPT-found</div>
<div style="max-height: 0; overflow: hidden">KEPT-clipped</div>
<div class="read-more-body gone"><p>KEPT-more</p><p hidden>SECRET-inside</p></div>
<div><span class="gone">KEPT-beside</span><button>Read more</button></div>
<button aria-expanded="false" aria-controls="answer">Why?</button><hr>
<div id="answer" class="unseen"><p>KEPT-controlled</p></div>
<ol class="children gone"><li class="comment" data-author="KEPT-author">KEPT-reply</li></ol>
<p style="opacity: 0; transition: opacity 1s">KEPT-fading</p>
<div style="display: contents"><p>KEPT-contents</p></div>
<x-card><template shadowrootmode="open"><p>KEPT-open <slot></slot></p></template>KEPT-slot</x-card>
<iframe srcdoc="<p>KEPT-frame"></iframe>
"""


def planted(kind, text):
    return sorted(re.findall(rf"{kind}-\w+", text))


def test_nothing_typed_or_secret_is_sent_and_folded_text_is(launched, recorder, site):
    page = article(paragraphs(PARAGRAPHS) + SECRET_BODY + FOLDED_BODY, head=SECRET_HEAD)
    url = site.add(page)
    launched.open(f"{url}?token=SECRET-address#SECRET-place").fill("#typed", "SECRET-typed")
    launched.click_toolbar().wait(".problem")
    [body] = recorder.posted
    assert planted("SECRET", body) == []
    assert planted("KEPT", body) == planted("KEPT", page)
    assert json.loads(body)["url"] == url


@pytest.mark.parametrize("place", ["{}", "<div><template shadowrootmode=open>{}</template></div>"])
def test_a_selection_leaves_out_the_drafts_inside_it(launched, recorder, site, place):
    drafts = place.format("<p contenteditable>SECRET-draft</p><textarea>SECRET-area</textarea>")
    tab = launched.open(site.add(article(paragraphs(PARAGRAPHS) + drafts + "<p>KEPT-end</p>")))
    tab.evaluate("getSelection().selectAllChildren(document.querySelector('article'))")
    launched.click_toolbar().wait(".problem")
    text = json.loads(recorder.posted[0])["text"]
    assert (planted("SECRET", text), planted("KEPT", text)) == ([], ["KEPT-end"])


def test_no_page_goes_to_a_port_that_does_not_answer_as_gistlight(launched, recorder, site):
    recorder.add_json({"name": "another program"}, "/v1/health")
    popup = launched.summarize(site.add(article()))
    assert f"port {recorder.port} is not Gistlight" in popup.wait(".port_taken")[0]
    assert recorder.posted == []


def test_the_extension_has_access_to_no_site(browser):
    granted = browser.open_options().evaluate("chrome.permissions.getAll()")
    assert granted["origins"] == ["http://127.0.0.1/*"]
    assert "tabs" not in granted["permissions"]


def test_a_page_shown_without_its_scripts_is_read_from_its_fallback(browser, site):
    filler = "<div><i></i></div>" * 30_000  # Enough for the capture to pause on its way.
    page = article(f"{filler}<noscript>{paragraphs(PARAGRAPHS)}</noscript>")
    popup = browser.summarize(site.add(page, policy="sandbox allow-same-origin"))
    assert popup.texts(SENTENCES) == texts(gistlight.summarize(html=article()).sentences)


def test_a_saved_page_keeps_the_address_that_it_declares(launched, recorder, site):
    head = '<link rel="canonical" href="https://example.org/viewtopic.php?sid=SECRET-session">'
    launched.summarize(site.add(article(head=head)))
    sent = json.loads(recorder.posted[0])["html"]
    assert '<link rel="canonical" href="https://example.org/viewtopic.php">' in sent
