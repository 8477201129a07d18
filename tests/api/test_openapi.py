import json
import re

from tests.samples import HTML


def test_every_route_is_described_and_every_reference_resolves(client):
    description = client.get("/v1/openapi.json").json
    routes = {rule.rule for rule in client.application.url_map.iter_rules() if "/v1/" in rule.rule}
    assert set(description["paths"]) == routes - {"/v1/openapi.json"}
    named = re.findall(r'"#/components/schemas/(\w+)"', json.dumps(description))
    assert set(named) == set(description["components"]["schemas"])


def test_the_description_has_the_replys_fields_and_the_requests_bounds(client):
    schemas = client.get("/v1/openapi.json").json["components"]["schemas"]
    reply = client.post("/v1/summarize", json={"html": HTML}).json
    assert set(schemas["Summary"]["properties"]) == set(reply)
    most = schemas["SummarizeRequest"]["properties"]["sentences"]["anyOf"][0]["maximum"]
    replies = [
        client.post("/v1/summarize", json={"html": HTML, "sentences": most + n}) for n in (0, 1)
    ]
    assert [each.status_code for each in replies] == [200, 400]
