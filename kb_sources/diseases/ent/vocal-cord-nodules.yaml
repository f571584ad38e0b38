# yaml-language-server: $schema=../../schema/disease.json
name: Vocal cord nodules
synonyms: [singer's nodules, vocal fold polyp, vocal nodules]
icd10cm: [J38.1, J38.2]
expected: 0.00003
ages: {"<15": 1, 15-44: 1.5, 45-64: 1, 65+: 0.4}
usual_ages: {from: 6, to: 56}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  known-reflux: 2
  smoking: 1.9
  voice-overuse: 20
findings:
  course-days: 0.04
  course-months: 0.74
  course-weeks: 0.22
  deep-voice: 0.18
  dry-cough: 0.18
  episodic-course: 0.25
  functional-impairment: 0.22
  globus: 0.28
  gradual-onset: 0.4
  heartburn: 0.14
  hoarseness: 0.95
  hyperkeratosis-histology: 0.05
  hypophonia: 0.22
  inflamed-vocal-cords: 0.28
  muscle-tension: 0.15
  neck-pain: 0.18
  persistent-hoarseness: 0.75
  progressive-course: 0.22
  relief-with-rest: 0.35
  sore-throat: 0.18
  throat-clearing: 0.4
  throat-tightness: 0.15
  vocal-cord-lesion: 0.95
  weak-voice: 0.6
  worse-late-in-day: 0.4
  worse-with-use: 0.55
