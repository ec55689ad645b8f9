services:
  rollcall:
    build: .
    # Published on loopback only, for nginx. Drop --proxy if you publish it to the world.
    command: ["--proxy"]
    ports: ["127.0.0.1:3000:3000"]
    environment:
      REDIS_URL: redis://redis:6379
      ROLLCALL_HOST_KEY: ${ROLLCALL_HOST_KEY:-}
    volumes: ["uploads:/data"]
    depends_on:
      redis:
        condition: service_healthy
    stop_grace_period: 15s
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: ["tables:/data"]
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 5m
    restart: unless-stopped

volumes:
  uploads:
  tables:
