# The server, with the site in /site. docs/hosting/server.md says how to run it.
FROM node:22-slim AS node
WORKDIR /source
COPY package.json .npmrc ./
RUN npm install --no-audit --no-fund

FROM python:3.11-slim AS site
WORKDIR /source
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /source/node_modules/pyodide node_modules/pyodide
COPY package.json pyproject.toml README.md ./
COPY src src
COPY tools tools
RUN pip install --no-cache-dir ".[site]" && python -m tools.site --folder /site

FROM python:3.11-slim
COPY pyproject.toml README.md /source/
COPY src /source/src
RUN pip install --no-cache-dir "/source[postgres]" \
    && rm -r /source \
    && useradd --system --uid 1000 tysiac \
    && install -d -o tysiac /data
COPY --from=site /site /site

USER tysiac
# The kernels are compiled for the processor that runs them, so their cache is in the volume too.
ENV NUMBA_CACHE_DIR=/data/cache
VOLUME /data
EXPOSE 8120

HEALTHCHECK --interval=30s --timeout=10s --start-period=15s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8120/health')"]

ENTRYPOINT ["tysiac", "serve", "--host", "0.0.0.0", "--port", "8120", "--data", "/data", "--no-browser"]
