"""Alembic's entry point. The program passes the connection: see `storage.database.upgrade`."""

from alembic import context

from calculator.storage.database.schema import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
)
with context.begin_transaction():
    context.run_migrations()
