FROM python:3.12-slim
COPY . /source
RUN pip install --no-cache-dir /source && rm -r /source \
    && useradd --system --uid 10001 hornochse && install -d -o hornochse -m 700 /data /backups
USER hornochse
WORKDIR /data
VOLUME /data
ENV DATABASE_PATH=/data/hornochse.sqlite3
HEALTHCHECK --interval=60s --timeout=20s --start-period=60s CMD ["hornochse", "check", "--running"]
ENTRYPOINT ["hornochse"]
