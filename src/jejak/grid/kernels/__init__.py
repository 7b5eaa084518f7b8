"""The compiled code behind a Grid. It trusts its arguments: the Python front checks them."""
