package pingpong.gateway.check;

/** A file and its line, or with line 0 anything else that a setting comes from. */
public record Place(String source, int line) {
    static final Place SETTINGS = new Place("settings", 0);

    @Override
    public String toString() {
        return line == 0 ? source : source + ":" + line;
    }
}
