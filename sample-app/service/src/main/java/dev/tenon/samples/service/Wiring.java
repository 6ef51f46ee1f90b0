package dev.tenon.samples.service;

import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** A generated class has a public constructor without arguments, so Spring takes it as it is. */
@Configuration
@Import({AuthorsImpl.class, AuthorService.class})
public class Wiring {}
