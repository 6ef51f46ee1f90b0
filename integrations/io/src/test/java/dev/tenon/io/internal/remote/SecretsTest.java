package dev.tenon.io.internal.remote;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
  @ParameterizedTest
  @CsvSource({
    "https://ann:pw@host:8443/a.csv.gz?sig=x#y, https://host:8443/a.csv.gz",
    "HTTPS://token@host/a.csv, HTTPS://host/a.csv",
    "https://ann:p@w@host/a.csv, https://host/a.csv",
    "https://host:8443/@scope/a.csv?to=a@b, https://host:8443/@scope/a.csv",
    "https://[::1]:8443/a@b.csv, https://[::1]:8443/a@b.csv",
    "https:/a.csv?sig=x, https:/a.csv",
    "s3a://key:se/cr+et@bucket/a, s3a://bucket/a",
    "s3://bucket/at=10:30/a@b, s3://bucket/at=10:30/a@b",
    "abfss://container@account/a, abfss://container@account/a",
    "jar:https://ann:pw@host/a.jar!/b, jar:https://host/a.jar!/b",
    "file:///data/a%20b.csv, file:///data/a%20b.csv",
    "hdfs:/sales, hdfs:/sales"
  })
  void onlyThePlaceIsLeft(URI uri, String shown) {
    assertThat(Secrets.without(uri)).isEqualTo(shown);
  }
}
