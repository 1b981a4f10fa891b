package pingpong.gateway.released;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * One line for each call, role, parameter, field and value in the OpenAPI document, which OpenApiTest holds to the
 * running gateway. References are followed, so the lines do not depend on how the document is arranged.
 */
final class ApiDescription {
    private final JsonNode document;
    private final List<String> lines = new ArrayList<>();

    private ApiDescription(JsonNode document) {
        this.document = document;
    }

    static Stream<String> lines(JsonNode document) {
        ApiDescription api = new ApiDescription(document);
        document.path("paths").forEachEntry((path, item) -> {
            for (String method : List.of("get", "put", "post", "delete")) {
                if (item.has(method)) {
                    api.addCall(method.toUpperCase(Locale.ROOT) + " " + path, item, item.get(method));
                }
            }
        });
        return api.lines.stream();
    }

    private void addCall(String call, JsonNode item, JsonNode operation) {
        lines.add(call + " is " + operation.path("operationId").asString() + ", for the role "
                + operation.path("x-role").asString("none"));
        Stream.concat(
                        item.path("parameters").valueStream(),
                        operation.path("parameters").valueStream())
                .map(this::resolved)
                .forEach(parameter -> addSchema(
                        call + " " + parameter.path("in").asString() + " "
                                + parameter.path("name").asString(),
                        parameter.path("schema")));
        addContent(call + " takes", operation.path("requestBody"));
        operation.path("responses").forEachEntry((status, response) -> {
            if (status.startsWith("2")) {
                addContent(call + " " + status, response);
            }
        });
    }

    private void addContent(String where, JsonNode body) {
        resolved(body).path("content").forEachEntry((type, content) -> {
            lines.add(where + " " + type);
            addSchema(where + " $", content.path("schema"));
        });
    }

    private void addSchema(String where, JsonNode reference) {
        JsonNode schema = resolved(reference);
        JsonNode type = schema.path("type");
        (type.isArray() ? type.valueStream() : Stream.of(type))
                .map(name -> name.asString(""))
                .filter(name -> !List.of("", "null", "object", "array").contains(name))
                .forEach(name -> lines.add(where + ": " + name));
        schema.path("enum").forEach(value -> lines.add(where + " may be " + value.asString()));
        if (schema.has("default")) {
            lines.add(where + " is by default " + schema.get("default").asString());
        }
        schema.path("allOf").forEach(part -> addSchema(where, part));
        schema.path("properties").forEachEntry((name, property) -> addSchema(where + "." + name, property));
        if (schema.has("items")) {
            addSchema(where + "[]", schema.get("items"));
        }
        if (schema.path("additionalProperties").isObject()) {
            addSchema(where + ".*", schema.get("additionalProperties"));
        }
    }

    private JsonNode resolved(JsonNode node) {
        return node.has("$ref")
                ? resolved(document.at(node.get("$ref").asString().substring(1)))
                : node;
    }
}
