"""`python -m bot` is `sealed-orders`, for a machine whose PATH lacks pip's scripts, as on Windows."""

from bot.cli import app

if __name__ == "__main__":
    app(prog_name="sealed-orders")
