export * from "@askfirst/points/readers";
