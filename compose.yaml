services:
  hornochse:
    build: .
    env_file: .env
    environment:
      DATABASE_PATH: /data/hornochse.sqlite3
      BACKUP_DIR: /backups
    volumes:
      - data:/data
      - backups:/backups
    restart: unless-stopped

volumes:
  data:
  backups:
