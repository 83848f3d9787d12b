// Stands in the bundle for a library that is required and never used.
module.exports = {};
