"""What every face does with saved skills: making, listing, editing and sharing them."""
