//! Times on a wall clock. One that daylight saving skips comes that much later, and one that it repeats comes once.

use std::collections::BTreeSet;
use std::str::FromStr;

use jiff::civil::{Date, Time, Weekday};
use jiff::fmt::strtime;
use jiff::tz::TimeZone;
use serde::Deserialize;

use crate::model::Timestamp;

/// So that the 29th of February is found.
const DAYS_AHEAD: usize = 8 * 366;

pub struct Zone(TimeZone);

enum Day {
    Weekly(Weekday),
    Yearly { month: i8, day: i8 },
}

struct Hour(Time);

#[derive(Deserialize)]
pub struct Schedule {
    /// Every day, if there are none.
    #[serde(default)]
    days: Vec<Day>,
    at: Vec<Hour>,
}

impl FromStr for Zone {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let refusal = |_| {
            format!(
                "`{name}` is not a time zone; name one by its city, like Europe/Madrid or America/New_York, or write UTC"
            )
        };
        TimeZone::get(name.trim()).map(Self).map_err(refusal)
    }
}

impl FromStr for Day {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = |formats: &[&str]| formats.iter().find_map(|format| strtime::parse(format, text.trim()).ok());
        let weekly = read(&["%A", "%a"]).and_then(|day| day.weekday()).map(Self::Weekly);
        let date =
            read(&["%B %d", "%b %d", "%d %B", "%d %b"]).and_then(|day| Date::new(2000, day.month()?, day.day()?).ok());
        (weekly.or(date.map(|date| Self::Yearly { month: date.month(), day: date.day() })))
            .ok_or_else(|| format!("`{text}` is not a day; write it like saturday or december 25"))
    }
}

impl FromStr for Hour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let time = ["%H:%M", "%I:%M %p", "%I %p"].iter().find_map(|format| Time::strptime(format, text.trim()).ok());
        time.map(Self).ok_or_else(|| format!("`{text}` is not a time of day; write it like 18:30, from 0:00 to 23:59"))
    }
}

deserialize_from_text!(Zone, Day, Hour);

impl Schedule {
    pub fn is_empty(&self) -> bool {
        self.at.is_empty()
    }

    fn has(&self, date: Date) -> bool {
        let is_it = |day: &Day| match *day {
            Day::Weekly(weekday) => date.weekday() == weekday,
            Day::Yearly { month, day } => (date.month(), date.day()) == (month, day),
        };
        self.days.is_empty() || self.days.iter().any(is_it)
    }

    /// The starts after `time`, in order.
    fn starts_after(&self, time: Timestamp, Zone(zone): &Zone) -> impl Iterator<Item = Timestamp> {
        let first =
            jiff::Timestamp::from_millisecond(time.0 as i64).and_then(|time| zone.to_datetime(time).date().yesterday());
        let dates = std::iter::successors(first.ok(), |date| date.tomorrow().ok()).take(DAYS_AHEAD);
        let starts_on = move |date: Date| {
            let starts = self.at.iter().filter_map(|Hour(time)| zone.to_timestamp(date.to_datetime(*time)).ok());
            starts.map(|start| Timestamp(start.as_millisecond().max(0) as u64)).collect::<BTreeSet<_>>()
        };
        dates.filter(|date| self.has(*date)).flat_map(starts_on).filter(move |start| *start > time)
    }

    pub fn next_start(&self, zone: &Zone, after: Timestamp) -> Option<Timestamp> {
        self.starts_after(after, zone).next()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The starts from midnight UTC of `since`, in UTC.
    fn starts(schedule: &str, zone: &str, since: &str, count: usize) -> Vec<String> {
        let (schedule, zone): (Schedule, _) = (serde_json::from_str(schedule).unwrap(), zone.parse().unwrap());
        let since = Timestamp(format!("{since}T00:00Z").parse::<jiff::Timestamp>().unwrap().as_millisecond() as u64);
        let shown =
            |time: Timestamp| jiff::Timestamp::from_millisecond(time.0 as i64).unwrap().strftime("%F %R").to_string();
        schedule.starts_after(since, &zone).take(count).map(shown).collect()
    }

    #[test]
    fn an_evening_stays_an_evening_when_the_clocks_change() {
        let evenings = |zone, since| starts(r#"{"at": ["18:00"]}"#, zone, since, 2);
        assert_eq!(evenings("Europe/Madrid", "2030-03-30"), ["2030-03-30 17:00", "2030-03-31 16:00"]);
        assert_eq!(evenings("europe/madrid", "2030-10-26"), ["2030-10-26 16:00", "2030-10-27 17:00"]);
        assert_eq!(evenings("Australia/Lord_Howe", "2030-04-06"), ["2030-04-06 07:00", "2030-04-07 07:30"]);
    }

    #[test]
    fn a_skipped_time_comes_later_and_a_repeated_one_comes_once() {
        let nights = |since| starts(r#"{"at": ["2:30"]}"#, "Europe/Madrid", since, 3);
        assert_eq!(nights("2030-03-30"), ["2030-03-30 01:30", "2030-03-31 01:30", "2030-04-01 00:30"]);
        assert_eq!(nights("2030-10-26"), ["2030-10-26 00:30", "2030-10-27 00:30", "2030-10-28 01:30"]);
        let both = starts(r#"{"at": ["3:30", "2:30"]}"#, "Europe/Madrid", "2030-03-31", 2);
        assert_eq!(both, ["2030-03-31 01:30", "2030-04-01 00:30"]);
    }

    #[test]
    fn days_are_those_of_the_zone() {
        let days = r#"{"days": ["Sat", "february 29", "25 dec"], "at": ["12:15 am"]}"#;
        assert_eq!(
            starts(days, "Pacific/Auckland", "2030-12-20", 3),
            ["2030-12-20 11:15", "2030-12-24 11:15", "2030-12-27 11:15"]
        );
        assert_eq!(starts(r#"{"days": ["feb 29"], "at": ["6pm"]}"#, "UTC", "2097-01-01", 1), ["2104-02-29 18:00"]);
    }

    #[test]
    fn what_could_mean_two_things_or_nothing_is_refused() {
        assert!(["12-25", "1/2", "february 30", "weekend", "7"].iter().all(|day| day.parse::<Day>().is_err()));
        assert!(["18", "24:00", "18.30", "13pm", ""].iter().all(|hour| hour.parse::<Hour>().is_err()));
        assert!(["GMT+2", "Madrid", ""].iter().all(|zone| zone.parse::<Zone>().is_err()));
    }
}
