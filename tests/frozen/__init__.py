"""What earlier versions stored, which every later one must open. A folder here is never changed or made again."""
