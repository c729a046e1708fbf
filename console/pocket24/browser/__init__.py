"""What the page needs from Python, whether a server or a worker in the browser runs it."""
