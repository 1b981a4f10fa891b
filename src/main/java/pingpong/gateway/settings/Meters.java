package pingpong.gateway.settings;

import io.micrometer.core.instrument.MeterRegistry;
import pingpong.gateway.PublicApi;

/** The application's meter registry, or one that nobody reads if it has none. */
@PublicApi
public record Meters(MeterRegistry registry) {}
