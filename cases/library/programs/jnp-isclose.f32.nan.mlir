// input x: holed 0.2
// input y: holed 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<31xf32>, %arg1: tensor<31xf32>) -> (tensor<31xi1> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %0 = call @isclose(%arg0, %arg1, %cst) : (tensor<31xf32>, tensor<31xf32>, tensor<f32>) -> tensor<31xi1>
    return %0 : tensor<31xi1>
  }
  func.func private @isclose(%arg0: tensor<31xf32>, %arg1: tensor<31xf32>, %arg2: tensor<f32>) -> tensor<31xi1> {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<31xf32>, tensor<31xf32>) -> tensor<31xi1>
    %2 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<31xf32>, tensor<31xf32>) -> tensor<31xi1>
    %3 = stablehlo.and %1, %2 : tensor<31xi1>
    %4 = stablehlo.is_finite %arg1 : (tensor<31xf32>) -> tensor<31xi1>
    %5 = stablehlo.subtract %arg0, %arg1 : tensor<31xf32>
    %6 = stablehlo.abs %5 : tensor<31xf32>
    %7 = stablehlo.abs %arg1 : tensor<31xf32>
    %cst = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<31xf32>
    %9 = stablehlo.multiply %8, %7 : tensor<31xf32>
    %10 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<31xf32>
    %11 = stablehlo.add %10, %9 : tensor<31xf32>
    %12 = stablehlo.compare LE, %6, %11, FLOAT : (tensor<31xf32>, tensor<31xf32>) -> tensor<31xi1>
    %13 = stablehlo.compare EQ, %arg0, %arg1, FLOAT : (tensor<31xf32>, tensor<31xf32>) -> tensor<31xi1>
    %14 = stablehlo.and %4, %12 : tensor<31xi1>
    %15 = stablehlo.or %13, %14 : tensor<31xi1>
    %16 = stablehlo.or %15, %3 : tensor<31xi1>
    return %16 : tensor<31xi1>
  }
}
