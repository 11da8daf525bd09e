FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && rm -r /source \
    && useradd --system --create-home --home-dir /campaigns sealed-orders

USER sealed-orders
WORKDIR /campaigns
VOLUME /campaigns
ENV SEALED_ORDERS_DATABASE=/campaigns/campaigns.sqlite3 SEALED_ORDERS_MAP_CACHE=/campaigns/maps PYTHONUNBUFFERED=1

ENTRYPOINT ["sealed-orders"]
CMD ["serve"]
