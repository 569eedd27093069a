// input x: whole 0 5
// input w: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<31xi32>, %arg1: tensor<31xf32>) -> (tensor<6xf32> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<6xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = call @clip(%arg0, %c) : (tensor<31xi32>, tensor<i32>) -> tensor<31xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<31xi32>
    %3 = stablehlo.compare LT, %1, %2, SIGNED : (tensor<31xi32>, tensor<31xi32>) -> tensor<31xi1>
    %c_1 = stablehlo.constant dense<6> : tensor<i32>
    %4 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<31xi32>
    %5 = stablehlo.add %1, %4 : tensor<31xi32>
    %6 = stablehlo.select %3, %5, %1 : tensor<31xi1>, tensor<31xi32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [0] : (tensor<31xi32>) -> tensor<31x1xi32>
    %8 = "stablehlo.scatter"(%0, %7, %arg1) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %9 = stablehlo.add %arg2, %arg3 : tensor<f32>
      stablehlo.return %9 : tensor<f32>
    }) : (tensor<6xf32>, tensor<31x1xi32>, tensor<31xf32>) -> tensor<6xf32>
    return %8 : tensor<6xf32>
  }
  func.func private @clip(%arg0: tensor<31xi32>, %arg1: tensor<i32>) -> tensor<31xi32> {
    %0 = stablehlo.convert %arg1 : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<31xi32>
    %2 = stablehlo.maximum %1, %arg0 : tensor<31xi32>
    return %2 : tensor<31xi32>
  }
}
