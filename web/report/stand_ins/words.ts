// Stands in for the bundled dictionary in the report's script. A report that needs the dictionary holds it as data.
const words = {};

export default words;
