# yaml-language-server: $schema=../../schema/disease.json
name: Chronic prostatitis
synonyms:
  - chronic pelvic pain syndrome
  - chronic bacterial prostatitis
  - prostatodynia
  - CP/CPPS
  - chronic nonbacterial prostatitis
mondo: MONDO:0022103
icd10cm: [N41.1]
expected: 0.00007
ages: {"<15": 0.01, 15-44: 1.3, 45-64: 1.6, 65+: 0.9}
usual_ages: {from: 23, to: 68}
sex: male
urgency: routine
course: chronic
risks:
  known-anxiety: 2
  known-irritable-bowel: 2.5
  prior-sexually-transmitted-infection: 2
  psychosocial-stress: 2
  recurrent-urinary-infections: 5
findings:
  antibiotic-failure: 0.42
  anxiety: 0.25
  bacteriuria: 0.11
  bladder-filling-pain: 0.25
  burning-pain: 0.2
  chronic-pelvic-pain: 0.65
  course-days: 0.03
  course-months: 0.83
  course-weeks: 0.14
  depressed-mood: 0.18
  dysuria: 0.52
  early-ejaculation: 0.15
  enlarged-prostate: 0.2
  episodic-course: 0.48
  erectile-dysfunction: 0.3
  escherichia-coli: 0.08
  fatigue: 0.2
  functional-impairment: 0.15
  gradual-onset: 0.4
  groin-pain: 0.25
  hematospermia: 0.1
  high-psa: 0.17
  incomplete-bladder-emptying: 0.4
  insomnia: 0.12
  interrupted-stream: 0.18
  low-back-pain: 0.35
  low-libido: 0.14
  lower-abdominal-pain: 0.45
  microscopic-hematuria: 0.08
  nocturia: 0.35
  pain-on-sitting: 0.35
  painful-defecation: 0.1
  pelvic-heaviness: 0.2
  pelvic-pain: 0.72
  penile-pain: 0.35
  perineal-pain: 0.82
  postvoid-dribbling: 0.24
  pyuria: 0.17
  recent-antibiotics: 0.3
  rectal-pain: 0.2
  suprapubic-pain: 0.45
  tender-prostate: 0.45
  testicular-pain: 0.45
  urethral-discharge: 0.05
  urinary-frequency: 0.6
  urinary-hesitancy: 0.32
  urinary-urgency: 0.42
  weak-urinary-stream: 0.35
  worse-with-stress: 0.3
