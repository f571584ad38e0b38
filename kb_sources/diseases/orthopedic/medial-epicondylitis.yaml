# yaml-language-server: $schema=../../schema/disease.json
name: Medial epicondylitis
synonyms: [golfer's elbow, medial epicondylalgia, flexor-pronator tendinopathy]
icd10cm: [M77.0]
expected: 0.00004
ages: {"<15": 0.1, 15-44: 1, 45-64: 2, 65+: 0.4}
usual_ages: {from: 29, to: 64}
urgency: routine
course: chronic
risks:
  racket-sport: 6
  repetitive-strain: 6
findings:
  arm-weakness: 0.18
  bone-tenderness: 0.5
  course-days: 0.1
  course-hours: 0.01
  course-months: 0.55
  course-weeks: 0.34
  forearm-pain: 0.5
  functional-impairment: 0.18
  gradual-onset: 0.7
  hand-clumsiness: 0.08
  joint-stiffness: 0.18
  joint-swelling: 0.08
  local-tenderness: 0.8
  medial-elbow-pain: 0.95
  night-pain: 0.12
  nsaid-response: 0.35
  pain-on-passive-stretch: 0.35
  pain-with-gripping: 0.7
  progressive-course: 0.35
  relief-with-rest: 0.5
  soft-tissue-calcification: 0.08
  tendinosis-on-imaging: 0.35
  tinel-at-elbow: 0.08
  ulnar-numbness: 0.18
  worse-with-use: 0.8
  wrist-pain: 0.08
