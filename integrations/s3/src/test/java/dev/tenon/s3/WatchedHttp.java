package dev.tenon.s3;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpMethod;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.http.SdkHttpResponse;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;

/** Stands between the SDK and the server, to note requests and to spoil some. */
final class WatchedHttp implements SdkHttpClient {
  static final Predicate<SdkHttpRequest> COMPLETION =
      request ->
          request.method() == SdkHttpMethod.POST
              && request.rawQueryParameters().containsKey("uploadId");
  static final Predicate<SdkHttpRequest> RANGE =
      request -> request.firstMatchingHeader("Range").isPresent();

  final List<SdkHttpRequest> requests = new CopyOnWriteArrayList<>();
  private final SdkHttpClient real = UrlConnectionHttpClient.create();
  private volatile Predicate<SdkHttpRequest> spoilt = unused -> false;
  private volatile Fault fault = ExecutableHttpRequest::call;

  interface Fault {
    HttpExecuteResponse insteadOf(ExecutableHttpRequest real) throws IOException;
  }

  static Fault status(int status) {
    return unused ->
        HttpExecuteResponse.builder()
            .response(SdkHttpResponse.builder().statusCode(status).build())
            .build();
  }

  void on(Predicate<SdkHttpRequest> requests, Fault fault) {
    this.fault = fault;
    spoilt = requests;
  }

  void heal() {
    spoilt = unused -> false;
  }

  @Override
  public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
    requests.add(request.httpRequest());
    ExecutableHttpRequest own = real.prepareRequest(request);
    if (!spoilt.test(request.httpRequest())) {
      return own;
    }
    return new ExecutableHttpRequest() {
      @Override
      public HttpExecuteResponse call() throws IOException {
        return fault.insteadOf(own);
      }

      @Override
      public void abort() {
        own.abort();
      }
    };
  }

  @Override
  public void close() {
    real.close();
  }
}
