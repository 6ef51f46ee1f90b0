package dev.tenon.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import dev.tenon.BadDataException;
import dev.tenon.annotations.Naming;
import dev.tenon.annotations.OneOf;
import dev.tenon.annotations.Schema;
import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Past;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A real validator, given the exported schema, takes what Tenon takes and refuses what it refuses.
 */
class JsonSchemaTest {
  enum Tier {
    FREE,
    PAID
  }

  sealed interface Payment {
    record Cash(@Positive int cents) implements Payment {}

    record Card(String number) implements Payment {}
  }

  @Schema(naming = Naming.SNAKE_CASE)
  record Account(
      @NotBlank @Pattern(regexp = "[a-z ]+") @Size(max = 5) String userName,
      @Email String mail,
      @Max(120) byte age,
      Optional<@Digits(integer = 3, fraction = 2) BigDecimal> credit,
      Tier tier,
      @OneOf({"a", "b"}) String plan,
      @AssertTrue boolean agreed,
      @Past LocalDate born,
      @Size(max = 2) List<@Size(min = 2) String> tags,
      Map<Tier, @Positive Long> spent,
      Payment payment,
      List<Account> referred,
      UUID id,
      Instant seen,
      LocalTime wakes,
      LocalDateTime joined,
      Duration idle) {}

  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(
          SpecificationVersion.DRAFT_2020_12,
          builder ->
              builder.schemaRegistryConfig(
                  SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build()));
  private static final String EXPORTED = Json.schemaOf(JsonSchemaTest_AccountSchema.INSTANCE);
  private static final JsonLines<Account> FORMAT =
      Json.lines(JsonSchemaTest_AccountSchema.INSTANCE);
  private static final String GOOD = FORMAT.format(account(List.of(account(List.of()))));

  private static Account account(List<Account> referred) {
    return new Account(
        "ann",
        "ann@example.org",
        (byte) 30,
        Optional.of(new BigDecimal("999.99")),
        Tier.PAID,
        "a",
        true,
        LocalDate.EPOCH,
        List.of("ab"),
        Map.of(Tier.FREE, 1L),
        new Payment.Cash(5),
        referred,
        new UUID(1, 2),
        Instant.EPOCH,
        LocalTime.NOON,
        LocalDate.EPOCH.atStartOfDay(),
        Duration.ofMillis(-1500));
  }

  private static List<?> errors(String json) {
    return REGISTRY.getSchema(EXPORTED, InputFormat.JSON).validate(json, InputFormat.JSON);
  }

  @Test
  void isItselfAValidSchema() {
    assertThat(
            REGISTRY
                .getSchema(SchemaLocation.of(SpecificationVersion.DRAFT_2020_12.getDialectId()))
                .validate(EXPORTED, InputFormat.JSON))
        .isEmpty();
    assertThat(EXPORTED).contains("\"description\": \"must be in the past\"");
  }

  @Test
  void takesWhatTenonWrites() {
    assertThat(errors(GOOD)).isEmpty();
    assertThat(errors(GOOD.replace("999.99", "null"))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "user_name=' '",
        "user_name='Ann'",
        "user_name='annabel'",
        "user_name=null",
        "mail='ann'",
        "age=121",
        "age=-129",
        "age=1.5",
        "credit=1000",
        "tier='GOLD'",
        "plan='c'",
        "agreed=false",
        "born='2021-02-30'",
        "tags=['ab','cd','ef']",
        "tags=['a']",
        "tags=[null]",
        "spent={'FREE':0}",
        "spent={'GOLD':1}",
        "payment={'type':'Cash','cents':0}",
        "payment={'type':'Card','cents':1}",
        "payment={'cents':1}",
        "referred=[{}]",
        "id='12'",
        "seen='2021-01-01T00:00:00'",
        "wakes='noon'",
        "joined='soon'",
        "idle='long'"
      })
  void refusesWhatTenonRefuses(String change) throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    String[] keyAndValue = change.replace('\'', '"').split("=", 2);
    String json =
        ((ObjectNode) mapper.readTree(GOOD))
            .set(keyAndValue[0], mapper.readTree(keyAndValue[1]))
            .toString();

    assertThat(errors(json)).isNotEmpty();
    assertThatThrownBy(() -> FORMAT.parse(json)).isInstanceOf(BadDataException.class);
  }

  /** Ajv and Python's jsonschema divide in binary, and find that 19.99 is no multiple of 0.01. */
  @Test
  void decimalsAreDescribedAndNotMadeAMultiple() {
    assertThat(EXPORTED).doesNotContain("multipleOf").contains("at most 2 decimals");
  }
}
