services:
  hornochse:
    build: .
    env_file: .env
    environment:
      DATABASE_PATH: /data/hornochse.sqlite3
      BACKUP_DIR: /data/backups
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
