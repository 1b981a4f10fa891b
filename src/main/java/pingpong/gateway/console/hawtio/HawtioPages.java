package pingpong.gateway.console.hawtio;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * What Hawtio's front end asks of its server. These addresses are not documented; the browser test holds them. Every
 * address in an answer is relative, so that a proxy may put any path before them all.
 */
@RestController
final class HawtioPages {
    private final String index;

    HawtioPages() throws IOException {
        index = new ClassPathResource("hawtio-static/index.html")
                .getContentAsString(UTF_8)
                .replace(
                        "<base href=\"/hawtio/\">",
                        "<base href=\"{base}\"><script src=\"pingpong-plugin/base.js\"></script>")
                .replace("\"/hawtio/", "\"");
    }

    @GetMapping({"/", "/hawtio"})
    ResponseEntity<Void> toConsole() {
        return ResponseEntity.status(HttpStatus.FOUND)
                .header(HttpHeaders.LOCATION, "hawtio/")
                .build();
    }

    @GetMapping({"/hawtio/", "/hawtio/{page:login|pingpong|camel|help|preferences}/**"})
    ResponseEntity<String> page(HttpServletRequest request) {
        String path = request.getRequestURI().substring(request.getContextPath().length());
        String base = "./" + "../".repeat(StringUtils.countOccurrencesOf(path, "/") - 2);
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .body(index.replace("{base}", base));
    }

    /** The address is resolved against that of Hawtio's scripts, in /hawtio/static/js/. */
    @GetMapping("/hawtio/plugin")
    List<Map<String, Object>> plugins() {
        return List.of(Map.of(
                "url", "../../pingpong-plugin",
                "remoteEntryFileName", "entry.js",
                "esm", true,
                "scope", "pingpong",
                "module", "./plugin"));
    }

    /** This turns Hawtio's own timer off. It counts for one tab, and then signs out all of them. */
    @GetMapping("/hawtio/auth/config/session-timeout")
    Map<String, Integer> sessionTimeout() {
        return Map.of("timeout", -1);
    }

    @GetMapping("/hawtio/refresh")
    ResponseEntity<Void> keepSession() {
        return ResponseEntity.noContent().build();
    }
}
