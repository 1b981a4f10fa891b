package pingpong.gateway.settings;

import io.micrometer.core.instrument.MeterRegistry;

/** The application's meter registry, or one that nobody reads if it has none. */
public record Meters(MeterRegistry registry) {}
