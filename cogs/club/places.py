"""Places that people name for their time zone, and that CLDR lacks. These zones are suggested first."""

PLACES = {
    "Europe/Berlin": "München, Muenchen, Munich, Hamburg, Köln, Koeln, Cologne, Frankfurt, "
    "Stuttgart, Leipzig, Düsseldorf, Duesseldorf, Bremen, Dresden, Hannover, Nürnberg, Nuernberg, "
    "Bayern, Bavaria, Sachsen, Hessen",
    "Europe/London": "UK, England, Scotland, Wales, Großbritannien, Manchester, Glasgow",
    "America/New_York": "US, USA, NYC, New York City, Boston, Philadelphia, Washington, DC, Atlanta, Miami, "
    "Connecticut, Delaware, "
    "Florida, Georgia, Indiana, Kentucky, Maine, Maryland, Massachusetts, Michigan, New Hampshire, "
    "New Jersey, North Carolina, Ohio, Pennsylvania, Rhode Island, South Carolina, Vermont, Virginia",
    "America/Chicago": "US, USA, Houston, Dallas, Austin, Alabama, Arkansas, Illinois, Iowa, Kansas, "
    "Minnesota, Mississippi, Missouri, Nebraska, North Dakota, Oklahoma, South Dakota, Tennessee, Texas, "
    "Louisiana, Wisconsin",
    "America/Denver": "US, USA, Colorado, Idaho, Montana, New Mexico, Utah, Wyoming",
    "America/Los_Angeles": "US, USA, San Francisco, San Diego, Seattle, Portland, Las Vegas, California, "
    "Kalifornien, Nevada, Oregon, Washington",
    "America/Phoenix": "US, USA, Arizona",
    "America/Anchorage": "US, USA",
    "Pacific/Honolulu": "US, USA",
    "America/Toronto": "Montreal, Ottawa, Ontario, Quebec",
    "America/Vancouver": "British Columbia",
    "America/Edmonton": "Calgary, Alberta",
    "Europe/Vienna": "Oesterreich, Graz, Linz, Salzburg, Innsbruck",
    "Europe/Zurich": "Zuerich, Bern, Basel, Genf, Geneva",
    "Australia/Sydney": "Canberra, New South Wales",
    "Europe/Amsterdam": "Holland, Rotterdam",
    "Europe/Madrid": "Barcelona, Valencia, Sevilla",
    "Europe/Rome": "Milan, Mailand, Milano",
    "Europe/Istanbul": "Turkey, Ankara",
    "Asia/Shanghai": "Beijing, Peking",
    "Asia/Kolkata": "Delhi, Mumbai, Bangalore",
}
