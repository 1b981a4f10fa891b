package pingpong.gateway.check;

/** Values of settings and options that can be read, but not as they were most likely meant. */
record DoubtfulValues(Findings findings) {
    void checkUnit(Place place, String name, String time) {
        if (time.matches("0*[1-9]\\d*")) {
            String problem = "%s has no unit, so it is %s milliseconds. Write %2$ss, %2$sm, %2$sh or %2$sd.";
            findings.warn(place, problem.formatted(name, time));
        }
    }

    /** Only the items of a kind's lists are quoted: any other text may be a secret. */
    void checkText(Place place, String name, String text, boolean inList) {
        boolean ofKind = inList && name.startsWith("gateway.kinds.");
        if (Spelling.hasLookalike(text)) {
            Finding.Stops stops = ofKind ? Finding.Stops.CHECK : Finding.Stops.NEITHER;
            findings.add(place, name + " is not read as it looks." + Spelling.LOOKALIKE_REMEDY, stops);
        } else if (ofKind && text.matches(".*[*|].*")) {
            String problem = " takes no patterns, so '" + text + "' matches nothing. List each value.";
            findings.add(place, name + problem, Finding.Stops.CHECK);
        } else if (ofKind && text.matches(".*[\\s;/].*")) {
            findings.warn(place, name + " has '" + text + "' as one item. Put a comma between two.");
        }
    }
}
