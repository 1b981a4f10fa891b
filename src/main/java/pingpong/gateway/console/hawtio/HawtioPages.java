package pingpong.gateway.console.hawtio;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What Hawtio's front end asks of its server. These addresses are not documented; the browser test holds them. */
@RestController
final class HawtioPages {
    private final Duration sessionTimeout;

    HawtioPages(Duration sessionTimeout) {
        this.sessionTimeout = sessionTimeout;
    }

    @GetMapping({"/", "/hawtio"})
    ResponseEntity<Void> toConsole() {
        return ResponseEntity.status(HttpStatus.FOUND)
                .header(HttpHeaders.LOCATION, "/hawtio/")
                .build();
    }

    @GetMapping({"/hawtio/", "/hawtio/{page:login|pingpong|camel|help|preferences}/**"})
    ResponseEntity<Resource> page() {
        return ResponseEntity.ok()
                .contentType(MediaType.TEXT_HTML)
                .body(new ClassPathResource("hawtio-static/index.html"));
    }

    @GetMapping("/hawtio/plugin")
    List<Map<String, Object>> plugins() {
        return List.of(Map.of(
                "url", "/hawtio/pingpong-plugin",
                "remoteEntryFileName", "entry.js",
                "esm", true,
                "scope", "pingpong",
                "module", "./plugin"));
    }

    /** An open page polls, so the server never sees it idle; told the time-out, Hawtio signs an idle user out. */
    @GetMapping("/hawtio/auth/config/session-timeout")
    Map<String, Long> sessionTimeout(@RequestParam(defaultValue = "0") long t) {
        return Map.of("timeout", sessionTimeout.toSeconds(), "req", t, "now", t);
    }

    @GetMapping("/hawtio/refresh")
    ResponseEntity<Void> keepSession() {
        return ResponseEntity.noContent().build();
    }
}
