# Both sandboxes of a bot's computer run this image. It holds none of OtterBot's code: the server sends
# that when it connects. BASE is any Debian 12 with Node 24 and npm on the PATH, for amd64 or arm64.
ARG BASE=docker.io/library/node:24-bookworm-slim
FROM ${BASE}

ENV PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8
ARG DEBIAN_FRONTEND=noninteractive

RUN apt-get update && apt-get install -y --no-install-recommends \
      tini ca-certificates curl wget git jq less nano file procps ripgrep sqlite3 unzip zip xz-utils poppler-utils \
      python3 python3-pip python3-venv python-is-python3 \
      tigervnc-standalone-server tigervnc-tools openbox tint2 xterm mousepad hsetroot \
      xdotool xclip scrot dbus at-spi2-core python3-pyatspi \
      chromium libnss3-tools \
      fonts-dejavu-core fonts-liberation fonts-noto-core fonts-noto-color-emoji fonts-wqy-microhei \
 && apt-get clean && rm -rf /var/lib/apt/lists/*

# Debian's builds of these bring a C++ compiler, and a gigabyte more. CERTIFICATES are a company's own, in PEM.
ARG CERTIFICATES=
RUN echo "$CERTIFICATES" | cat /etc/ssl/certs/ca-certificates.crt - >/tmp/trusted.pem \
 && pip install --cert /tmp/trusted.pem --break-system-packages --no-cache-dir --only-binary :all: \
      --root-user-action ignore pandas openpyxl matplotlib \
 && rm /tmp/trusted.pem

# The Node image calls user 1000 "node".
RUN if id 1000 >/dev/null 2>&1; then userdel --remove "$(id -nu 1000)"; fi \
 && useradd --uid 1000 --create-home --shell /bin/bash bot
COPY chromium-policy.json /etc/chromium/policies/managed/otterbot.json
RUN chmod a+r /etc/chromium/policies/managed/otterbot.json

# The Debian packages that a bot's profile lists.
ARG PACKAGES=
RUN if [ -n "$PACKAGES" ]; then \
      apt-get update && apt-get install -y --no-install-recommends $PACKAGES \
      && apt-get clean && rm -rf /var/lib/apt/lists/*; \
    fi

USER 1000:1000
WORKDIR /home/bot
ENTRYPOINT ["tini", "--"]
