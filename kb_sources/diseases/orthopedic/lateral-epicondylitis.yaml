# yaml-language-server: $schema=../../schema/disease.json
name: Lateral epicondylitis
synonyms:
  - tennis elbow
  - lateral epicondylalgia
  - lateral elbow tendinopathy
  - common extensor tendinopathy
mondo: MONDO:0001875
icd10cm: [M77.1]
expected: 0.00015
ages: {"<15": 0.02, 15-44: 1, 45-64: 2.3, 65+: 0.5}
usual_ages: {from: 32, to: 62}
urgency: routine
course: chronic
risks:
  racket-sport: 30
  repetitive-strain: 18
  smoking: 1.3
findings:
  arm-weakness: 0.3
  bone-tenderness: 0.45
  burning-pain: 0.12
  course-days: 0.15
  course-hours: 0.02
  course-months: 0.42
  course-weeks: 0.41
  elbow-pain: 0.95
  episodic-course: 0.15
  exertional-symptoms: 0.25
  forearm-pain: 0.48
  functional-impairment: 0.2
  gradual-onset: 0.6
  hand-clumsiness: 0.12
  insomnia: 0.07
  joint-stiffness: 0.14
  joint-tenderness: 0.35
  lateral-elbow-pain: 0.95
  limb-swelling: 0.08
  local-tenderness: 0.55
  mechanical-joint-pain: 0.5
  morning-stiffness: 0.12
  muscle-tenderness: 0.28
  neck-pain: 0.06
  nsaid-response: 0.22
  pain-on-passive-stretch: 0.35
  pain-waking-at-night: 0.14
  pain-with-gripping: 0.75
  paresthesia: 0.04
  progressive-course: 0.3
  reduced-joint-motion: 0.08
  relief-with-rest: 0.35
  resisted-wrist-extension-pain: 0.8
  severe-pain: 0.07
  shoulder-pain: 0.07
  soft-tissue-calcification: 0.08
  sudden-onset: 0.1
  tendinosis-on-imaging: 0.65
  worse-with-use: 0.68
  wrist-pain: 0.08
