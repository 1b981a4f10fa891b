package pingpong.gateway.console.access;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.security.web.context.HttpSessionSecurityContextRepository;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.console.problem.ProblemAnswer;
import pingpong.gateway.text.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** A browser's session, at the addresses where Hawtio's own sign-in page expects it. */
@RestController
final class SignIn {
    private static final int LONGEST_FORM = 4096;

    record Caller(String name, List<String> roles) {}

    private final Users users;

    SignIn(Users users) {
        this.users = users;
    }

    /** It takes JSON only, which another site's page cannot send here; Hawtio's form carries no CSRF token. */
    @PostMapping(path = "/hawtio/auth/login", consumes = MediaType.APPLICATION_JSON_VALUE)
    void signIn(HttpServletRequest request, HttpServletResponse response) throws IOException {
        try {
            JsonNode form = Json.EXACT.readTree(request.getInputStream().readNBytes(LONGEST_FORM));
            Authentication user = users.check(
                    form.path("username").asString("").strip(),
                    form.path("password").asString(""),
                    request.getRemoteAddr());
            if (!Role.READ.isHeldBy(user)) {
                ProblemAnswer.send(response, HttpStatus.FORBIDDEN, "The console needs the role read");
                return;
            }
            endSession(request);
            new HttpSessionSecurityContextRepository().saveContext(new SecurityContextImpl(user), request, response);
        } catch (JacksonException e) {
            ProblemAnswer.send(response, HttpStatus.BAD_REQUEST, "Send JSON with username and password");
        } catch (AuthenticationException failure) {
            Denials.unknown(request, response, failure);
        }
    }

    @GetMapping("/hawtio/auth/logout")
    ResponseEntity<Void> signOut(HttpServletRequest request) {
        endSession(request);
        return ResponseEntity.status(HttpStatus.FOUND)
                .header(HttpHeaders.LOCATION, "/hawtio/login")
                .build();
    }

    @GetMapping("/hawtio/user")
    JsonNode name(Authentication caller) {
        return StringNode.valueOf(caller.getName());
    }

    @GetMapping("/api/me")
    Caller caller(Authentication caller) {
        return new Caller(
                caller.getName(),
                Stream.of(Role.values())
                        .filter(role -> role.isHeldBy(caller))
                        .map(Role::getAuthority)
                        .toList());
    }

    private static void endSession(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        if (session != null) {
            session.invalidate();
        }
    }
}
