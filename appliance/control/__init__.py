"""What an owner may do, written once for both SSH and the page. Nothing here prints."""
