"""What the owner's page may do, once the star has agreed."""
