name: Prospector
version: '1'
description: An example of an addon for Cumbre.
main: cumbre.example.Prospector
api-version: '1.21.4'
folia-supported: true
depend: [Cumbre]
