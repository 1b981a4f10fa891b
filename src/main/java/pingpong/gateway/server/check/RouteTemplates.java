package pingpong.gateway.server.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Puts a template's route beside each use of it, so that it is checked as any other route. */
record RouteTemplates(List<YamlEntry> tops, Findings findings) {
    List<YamlEntry> expanded() {
        List<YamlEntry> all = new ArrayList<>(tops);
        all.removeIf(top -> top.is("routeTemplate"));
        tops.stream().filter(top -> top.is("templatedRoute")).forEach(use -> expand(use, all));
        return all;
    }

    private void expand(YamlEntry use, List<YamlEntry> all) {
        String name = use.textOf("routeTemplateRef");
        for (YamlEntry template : tops) {
            if (template.is("routeTemplate") && template.textOf("id").equals(name)) {
                UnaryOperator<String> fill = text -> use.fill().apply(filled(filled(text, use), template));
                all.add(new YamlEntry(template.place(), template.key(), template.value(), null, fill));
                return;
            }
        }
        findings.failCheck(use.place(), "There is no route template '" + name + "'.");
    }

    /** A bean, or a parameter with no value, becomes an optional placeholder, which no check judges. */
    private static String filled(String text, YamlEntry owner) {
        for (YamlEntry list : owner.children()) {
            for (YamlEntry one : list.is("parameters", "beans") ? list.items() : List.<YamlEntry>of()) {
                String name = one.textOf("name");
                String value = one.textOf("value") + one.textOf("defaultValue");
                text = text.replace("{{" + name + "}}", value.isEmpty() ? "{{?" + name + "}}" : value);
            }
        }
        return text;
    }
}
