package dev.hotcart.common;

import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;

/** What an idempotent request made, and whether an earlier request with its key had made it already. */
public record Created<T>(T resource, boolean replayed) {

    public ResponseEntity<T> toResponse() {
        return response(HttpStatus.CREATED).body(resource);
    }

    /** For a route that adds headers, or has another status. */
    public ResponseEntity.BodyBuilder response(HttpStatus status) {
        ResponseEntity.BodyBuilder response = ResponseEntity.status(status);
        return replayed ? response.header("Idempotent-Replayed", "true") : response;
    }
}
