"""What a server keeps in SQLite: tables, designs and jobs."""
