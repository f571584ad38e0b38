steeple-sign:
  name: Steeple sign
  is_a: [tracheal-narrowing]
  kind: routine-test
  background: 0.0001
  wordings: ["subglottic narrowing on radiograph", "pencil-point trachea"]
vesicoureteral-backflow:
  name: Reflux on a voiding cystogram
  kind: costly-test
  background: 0.0005
  wordings: ["reflux on {VCUG|MCUG|cystourethrogram}", "contrast refluxing into ureter"]
dilated-posterior-urethra:
  name: Dilated posterior urethra
  kind: costly-test
  background: 0.0001
  wordings: ["keyhole bladder", "dilated prostatic urethra"]
maternal-opioid-use:
  name: Opioid use by the mother in pregnancy
  kind: history
  background: 0.0005
  wordings: ["maternal {methadone|buprenorphine|heroin}", "prenatal opioid exposure", "in utero opioid exposure"]
