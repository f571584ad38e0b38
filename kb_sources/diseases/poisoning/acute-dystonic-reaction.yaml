# yaml-language-server: $schema=../../schema/disease.json
name: Acute dystonic reaction
synonyms:
  - drug-induced dystonia
  - acute dystonia
  - neuroleptic-induced acute dystonia
  - metoclopramide dystonia
  - extrapyramidal reaction
icd10cm: [G24.02]
expected: 0.00007
ages: {"<15": 1.2, 15-44: 2, 45-64: 0.4, 65+: 0.15}
usual_ages: {from: 9, to: 52}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
risks:
  antiemetic-use: 15
  cocaine-use: 4
  dose-increase: 15
  known-bipolar-or-psychosis: 1.5
findings:
  agitation: 0.25
  akathisia: 0.15
  anticholinergic-response: 0.78
  antipsychotic-use: 0.78
  anxiety: 0.48
  back-pain: 0.1
  blepharospasm: 0.1
  course-days: 0.08
  course-hours: 0.92
  drooling: 0.2
  dysarthria: 0.38
  dysphagia: 0.2
  dyspnea: 0.07
  dystonia: 0.92
  facial-spasm: 0.35
  gait-disturbance: 0.14
  high-ck: 0.1
  increased-tone: 0.45
  jaw-pain: 0.24
  jaw-stuck-open: 0.12
  macroglossia: 0.08
  muscle-cramps: 0.52
  neck-pain: 0.38
  neck-stiffness: 0.42
  neck-twisting: 0.62
  new-medication: 0.72
  oculogyric-crisis: 0.36
  opisthotonus: 0.16
  orofacial-dyskinesia: 0.2
  protruding-tongue: 0.28
  reduced-neck-motion: 0.3
  stridor: 0.04
  sudden-onset: 0.78
  sweating: 0.17
  tachycardia: 0.3
  throat-tightness: 0.08
  tremor: 0.12
  trismus: 0.32
