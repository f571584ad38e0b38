# yaml-language-server: $schema=../../schema/disease.json
name: Tailgut cyst
synonyms: [retrorectal cystic hamartoma, retrorectal cyst, presacral tailgut cyst]
icd10cm: [Q43.8]
expected: 0.0000005
ages: {"<15": 0.25, 15-44: 1.3, 45-64: 1.5, 65+: 0.6}
usual_ages: {from: 16, to: 72}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
findings:
  adenocarcinoma-histology: 0.08
  calcified-mass: 0.1
  chronic-inflammatory-infiltrate: 0.25
  ciliated-cyst-lining: 0.48
  circumscribed-mass: 0.58
  coccyx-pain: 0.2
  constipation: 0.3
  course-days: 0.05
  course-months: 0.75
  course-weeks: 0.13
  cystic-mass: 0.88
  incidental-presentation: 0.38
  low-back-pain: 0.25
  lower-abdominal-pain: 0.2
  mucinous-epithelium: 0.32
  narrow-stools: 0.07
  neuroendocrine-tumor: 0.07
  nonkeratinized-cyst-lining: 0.42
  pain-on-sitting: 0.15
  painful-defecation: 0.12
  pelvic-pain: 0.22
  perianal-opening: 0.09
  presacral-mass: 0.95
  rectal-mass: 0.38
  rectal-pain: 0.3
  sacral-mass: 0.15
  solid-cystic-mass: 0.17
  tenesmus: 0.1
  urinary-frequency: 0.1
