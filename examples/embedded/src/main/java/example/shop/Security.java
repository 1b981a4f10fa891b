package example.shop;

import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.core.env.Environment;
import org.springframework.security.config.Customizer;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.web.SecurityFilterChain;

@Configuration(proxyBeanMethods = false)
class Security {
    /** It needs no exception for notifications, which are taken ahead of it. */
    @Bean
    SecurityFilterChain shopPages(HttpSecurity http) {
        return http.authorizeHttpRequests(requests -> requests.anyRequest().authenticated())
                .httpBasic(Customizer.withDefaults())
                .build();
    }

    /** The console guards the management port with users of its own, whom the shop's chain would turn away. */
    @Bean
    @Order(0)
    @ConditionalOnBooleanProperty("gateway.console.enabled")
    SecurityFilterChain consolePort(HttpSecurity http, Environment environment) {
        return http.securityMatcher(request ->
                        String.valueOf(request.getLocalPort()).equals(environment.getProperty("local.management.port")))
                .csrf(csrf -> csrf.disable())
                .build();
    }
}
