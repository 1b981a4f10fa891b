package pingpong.gateway.testing;

import org.springframework.mock.env.MockEnvironment;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.CatalogSettings;
import pingpong.gateway.catalog.Kind;

public final class ShippedCatalog {
    public static final Catalog CATALOG = new Catalog(CatalogSettings.of(new MockEnvironment()));
    public static final Kind EXCHANGE = CATALOG.kind("exchange").orElseThrow();

    private ShippedCatalog() {}
}
