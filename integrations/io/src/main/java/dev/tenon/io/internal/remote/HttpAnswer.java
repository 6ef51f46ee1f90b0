package dev.tenon.io.internal.remote;

import java.net.http.HttpHeaders;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An answer, whose body must be closed. */
record HttpAnswer(int status, HttpHeaders headers, HttpBody body) {
  static final int WHOLE = 200;
  static final int PARTIAL = 206;

  private static final Pattern RANGE =
      Pattern.compile("(?i)bytes (\\d{1,18})-\\d{1,18}/(\\d{1,18})");

  /** What tells this version of the file from others, if anything does. */
  Optional<String> version() {
    return headers.firstValue("ETag").or(() -> headers.firstValue("Last-Modified"));
  }

  /** Where in the file the body starts, or -1 if the answer does not say. */
  long start() {
    return status == PARTIAL ? ofRange(1).orElse(-1) : 0;
  }

  /** That of the whole file. */
  OptionalLong size() {
    return status == PARTIAL ? ofRange(2) : number("Content-Length");
  }

  boolean isGzipped() {
    return headers
        .firstValue("Content-Encoding")
        .filter(encoding -> encoding.matches("(?i)(x-)?gzip"))
        .isPresent();
  }

  OptionalLong number(String header) {
    return headers.firstValue(header).stream()
        .filter(value -> value.matches("\\d{1,18}"))
        .mapToLong(Long::parseLong)
        .findFirst();
  }

  private OptionalLong ofRange(int group) {
    Matcher range = RANGE.matcher(headers.firstValue("Content-Range").orElse(""));
    return range.matches()
        ? OptionalLong.of(Long.parseLong(range.group(group)))
        : OptionalLong.empty();
  }
}
