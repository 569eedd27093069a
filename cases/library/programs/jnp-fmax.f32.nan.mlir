// input x: holed 0.2
// input y: holed 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<23xf32>, %arg1: tensor<23xf32>) -> (tensor<23xf32> {jax.result_info = "result[0]"}, tensor<23xf32> {jax.result_info = "result[1]"}, tensor<23xf32> {jax.result_info = "result[2]"}) {
    %0 = call @fmax(%arg0, %arg1) : (tensor<23xf32>, tensor<23xf32>) -> tensor<23xf32>
    %1 = call @fmin(%arg0, %arg1) : (tensor<23xf32>, tensor<23xf32>) -> tensor<23xf32>
    %2 = stablehlo.minimum %arg0, %arg1 : tensor<23xf32>
    return %0, %1, %2 : tensor<23xf32>, tensor<23xf32>, tensor<23xf32>
  }
  func.func private @fmax(%arg0: tensor<23xf32>, %arg1: tensor<23xf32>) -> tensor<23xf32> {
    %0 = stablehlo.compare GT, %arg0, %arg1, FLOAT : (tensor<23xf32>, tensor<23xf32>) -> tensor<23xi1>
    %1 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<23xf32>, tensor<23xf32>) -> tensor<23xi1>
    %2 = stablehlo.or %0, %1 : tensor<23xi1>
    %3 = call @_where(%2, %arg0, %arg1) : (tensor<23xi1>, tensor<23xf32>, tensor<23xf32>) -> tensor<23xf32>
    return %3 : tensor<23xf32>
  }
  func.func private @_where(%arg0: tensor<23xi1>, %arg1: tensor<23xf32>, %arg2: tensor<23xf32>) -> tensor<23xf32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<23xi1>, tensor<23xf32>
    return %0 : tensor<23xf32>
  }
  func.func private @fmin(%arg0: tensor<23xf32>, %arg1: tensor<23xf32>) -> tensor<23xf32> {
    %0 = stablehlo.compare LT, %arg0, %arg1, FLOAT : (tensor<23xf32>, tensor<23xf32>) -> tensor<23xi1>
    %1 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<23xf32>, tensor<23xf32>) -> tensor<23xi1>
    %2 = stablehlo.or %0, %1 : tensor<23xi1>
    %3 = call @_where(%2, %arg0, %arg1) : (tensor<23xi1>, tensor<23xf32>, tensor<23xf32>) -> tensor<23xf32>
    return %3 : tensor<23xf32>
  }
}
