// input parameters.down: normal 0 0.224
// input parameters.embedding: normal 0 0.5
// input parameters.gate: normal 0 0.289
// input parameters.qkv: normal 0 0.289
// input parameters.scale: normal 1 0.2
// input parameters.up: normal 0 0.289
// input velocities.down: normal 0 0.02
// input velocities.embedding: normal 0 0.02
// input velocities.gate: normal 0 0.02
// input velocities.qkv: normal 0 0.02
// input velocities.scale: normal 0 0.02
// input velocities.up: normal 0 0.02
// input tokens: whole 0 22
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<20x12xf32> {tf.aliasing_output = 0 : i32}, %arg1: tensor<23x12xf32> {tf.aliasing_output = 1 : i32}, %arg2: tensor<12x20xf32> {tf.aliasing_output = 2 : i32}, %arg3: tensor<12x4x6xf32> {tf.aliasing_output = 3 : i32}, %arg4: tensor<12xf32> {tf.aliasing_output = 4 : i32}, %arg5: tensor<12x20xf32> {tf.aliasing_output = 5 : i32}, %arg6: tensor<20x12xbf16> {tf.aliasing_output = 6 : i32}, %arg7: tensor<23x12xbf16> {tf.aliasing_output = 7 : i32}, %arg8: tensor<12x20xbf16> {tf.aliasing_output = 8 : i32}, %arg9: tensor<12x4x6xbf16> {tf.aliasing_output = 9 : i32}, %arg10: tensor<12xbf16> {tf.aliasing_output = 10 : i32}, %arg11: tensor<12x20xbf16> {tf.aliasing_output = 11 : i32}, %arg12: tensor<2x6xi32>) -> (tensor<20x12xf32> {jax.result_info = "result[0]['down']"}, tensor<23x12xf32> {jax.result_info = "result[0]['embedding']"}, tensor<12x20xf32> {jax.result_info = "result[0]['gate']"}, tensor<12x4x6xf32> {jax.result_info = "result[0]['qkv']"}, tensor<12xf32> {jax.result_info = "result[0]['scale']"}, tensor<12x20xf32> {jax.result_info = "result[0]['up']"}, tensor<20x12xbf16> {jax.result_info = "result[1]['down']"}, tensor<23x12xbf16> {jax.result_info = "result[1]['embedding']"}, tensor<12x20xbf16> {jax.result_info = "result[1]['gate']"}, tensor<12x4x6xbf16> {jax.result_info = "result[1]['qkv']"}, tensor<12xbf16> {jax.result_info = "result[1]['scale']"}, tensor<12x20xbf16> {jax.result_info = "result[1]['up']"}, tensor<f32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.convert %arg0 : (tensor<20x12xf32>) -> tensor<20x12xbf16>
    %1 = stablehlo.convert %arg1 : (tensor<23x12xf32>) -> tensor<23x12xbf16>
    %2 = stablehlo.convert %arg2 : (tensor<12x20xf32>) -> tensor<12x20xbf16>
    %3 = stablehlo.convert %arg3 : (tensor<12x4x6xf32>) -> tensor<12x4x6xbf16>
    %4 = stablehlo.convert %arg4 : (tensor<12xf32>) -> tensor<12xbf16>
    %5 = stablehlo.convert %arg5 : (tensor<12x20xf32>) -> tensor<12x20xbf16>
    %6 = stablehlo.slice %arg12 [0:2, 0:5] : (tensor<2x6xi32>) -> tensor<2x5xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %7 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<2x5xi32>
    %8 = stablehlo.compare LT, %6, %7, SIGNED : (tensor<2x5xi32>, tensor<2x5xi32>) -> tensor<2x5xi1>
    %c_0 = stablehlo.constant dense<23> : tensor<i32>
    %9 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<2x5xi32>
    %10 = stablehlo.add %6, %9 : tensor<2x5xi32>
    %11 = stablehlo.select %8, %10, %6 : tensor<2x5xi1>, tensor<2x5xi32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1] : (tensor<2x5xi32>) -> tensor<2x5x1xi32>
    %13 = "stablehlo.gather"(%1, %12) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<23x12xbf16>, tensor<2x5x1xi32>) -> tensor<2x5x12xbf16>
    %14 = stablehlo.convert %13 : (tensor<2x5x12xbf16>) -> tensor<2x5x12xf32>
    %15 = stablehlo.multiply %14, %14 : tensor<2x5x12xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.reduce(%15 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<2x5x12xf32>, tensor<f32>) -> tensor<2x5xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x1xf32>
    %cst_1 = stablehlo.constant dense<1.200000e+01> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %19 = stablehlo.divide %17, %18 : tensor<2x5x1xf32>
    %cst_2 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %21 = stablehlo.add %19, %20 : tensor<2x5x1xf32>
    %22 = stablehlo.rsqrt %21 : tensor<2x5x1xf32>
    %23 = stablehlo.divide %22, %21 : tensor<2x5x1xf32>
    %cst_3 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %25 = stablehlo.multiply %24, %23 : tensor<2x5x1xf32>
    %26 = stablehlo.broadcast_in_dim %22, dims = [0, 1, 2] : (tensor<2x5x1xf32>) -> tensor<2x5x12xf32>
    %27 = stablehlo.multiply %14, %26 : tensor<2x5x12xf32>
    %28 = stablehlo.broadcast_in_dim %arg4, dims = [2] : (tensor<12xf32>) -> tensor<1x1x12xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [0, 1, 2] : (tensor<1x1x12xf32>) -> tensor<2x5x12xf32>
    %30 = stablehlo.multiply %27, %29 : tensor<2x5x12xf32>
    %31 = stablehlo.convert %30 : (tensor<2x5x12xf32>) -> tensor<2x5x12xbf16>
    %32 = stablehlo.dot_general %31, %3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x5x12xbf16>, tensor<12x4x6xbf16>) -> tensor<2x5x4x6xbf16>
    %33 = stablehlo.iota dim = 0 : tensor<5xi32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [1] : (tensor<5xi32>) -> tensor<1x5xi32>
    %35 = stablehlo.slice %32 [0:2, 0:5, 0:3, 0:6] : (tensor<2x5x4x6xbf16>) -> tensor<2x5x3x6xbf16>
    %36 = stablehlo.iota dim = 0 : tensor<3xi32>
    %c_4 = stablehlo.constant dense<2> : tensor<i32>
    %37 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %38 = stablehlo.multiply %37, %36 : tensor<3xi32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %39 = stablehlo.broadcast_in_dim %c_5, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %40 = stablehlo.add %39, %38 : tensor<3xi32>
    %41 = stablehlo.negate %40 : tensor<3xi32>
    %42 = stablehlo.convert %41 : (tensor<3xi32>) -> tensor<3xf32>
    %cst_6 = stablehlo.constant dense<6.000000e+00> : tensor<f32>
    %43 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<3xf32>
    %44 = stablehlo.divide %42, %43 : tensor<3xf32>
    %cst_7 = stablehlo.constant dense<1.000000e+04> : tensor<f32>
    %45 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<3xf32>
    %46 = stablehlo.power %45, %44 : tensor<3xf32>
    %47 = stablehlo.broadcast_in_dim %34, dims = [0, 1] : (tensor<1x5xi32>) -> tensor<1x5x1x1xi32>
    %48 = stablehlo.convert %47 : (tensor<1x5x1x1xi32>) -> tensor<1x5x1x1xf32>
    %49 = stablehlo.broadcast_in_dim %46, dims = [3] : (tensor<3xf32>) -> tensor<1x1x1x3xf32>
    %50 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<1x5x1x1xf32>) -> tensor<1x5x1x3xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x5x1x3xf32>
    %52 = stablehlo.multiply %50, %51 : tensor<1x5x1x3xf32>
    %53 = stablehlo.cosine %52 : tensor<1x5x1x3xf32>
    %54 = stablehlo.sine %52 : tensor<1x5x1x3xf32>
    %55 = stablehlo.slice %35 [0:2, 0:5, 0:3, 0:3] : (tensor<2x5x3x6xbf16>) -> tensor<2x5x3x3xbf16>
    %56 = stablehlo.slice %35 [0:2, 0:5, 0:3, 3:6] : (tensor<2x5x3x6xbf16>) -> tensor<2x5x3x3xbf16>
    %57 = stablehlo.convert %55 : (tensor<2x5x3x3xbf16>) -> tensor<2x5x3x3xf32>
    %58 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %59 = stablehlo.multiply %57, %58 : tensor<2x5x3x3xf32>
    %60 = stablehlo.convert %56 : (tensor<2x5x3x3xbf16>) -> tensor<2x5x3x3xf32>
    %61 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<2x5x3x3xf32>
    %63 = stablehlo.subtract %59, %62 : tensor<2x5x3x3xf32>
    %64 = stablehlo.convert %56 : (tensor<2x5x3x3xbf16>) -> tensor<2x5x3x3xf32>
    %65 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %66 = stablehlo.multiply %64, %65 : tensor<2x5x3x3xf32>
    %67 = stablehlo.convert %55 : (tensor<2x5x3x3xbf16>) -> tensor<2x5x3x3xf32>
    %68 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<2x5x3x3xf32>
    %70 = stablehlo.add %66, %69 : tensor<2x5x3x3xf32>
    %71 = stablehlo.concatenate %63, %70, dim = 3 : (tensor<2x5x3x3xf32>, tensor<2x5x3x3xf32>) -> tensor<2x5x3x6xf32>
    %72 = stablehlo.convert %71 : (tensor<2x5x3x6xf32>) -> tensor<2x5x3x6xbf16>
    %73 = stablehlo.slice %72 [0:2, 0:5, 0:2, 0:6] : (tensor<2x5x3x6xbf16>) -> tensor<2x5x2x6xbf16>
    %74 = stablehlo.slice %72 [0:2, 0:5, 2:3, 0:6] : (tensor<2x5x3x6xbf16>) -> tensor<2x5x1x6xbf16>
    %75 = stablehlo.slice %32 [0:2, 0:5, 3:4, 0:6] : (tensor<2x5x4x6xbf16>) -> tensor<2x5x1x6xbf16>
    %76 = stablehlo.iota dim = 0 : tensor<5x5xi32>
    %c_8 = stablehlo.constant dense<0> : tensor<i32>
    %77 = stablehlo.broadcast_in_dim %c_8, dims = [] : (tensor<i32>) -> tensor<5x5xi32>
    %78 = stablehlo.add %76, %77 : tensor<5x5xi32>
    %79 = stablehlo.iota dim = 1 : tensor<5x5xi32>
    %80 = stablehlo.compare GE, %78, %79, SIGNED : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %81 = stablehlo.reshape %73 : (tensor<2x5x2x6xbf16>) -> tensor<2x5x1x2x6xbf16>
    %82 = stablehlo.dot_general %74, %81, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [4], precision = [DEFAULT, DEFAULT] : (tensor<2x5x1x6xbf16>, tensor<2x5x1x2x6xbf16>) -> tensor<2x1x5x5x2xf32>
    %83 = stablehlo.transpose %82, dims = [0, 1, 4, 3, 2] : (tensor<2x1x5x5x2xf32>) -> tensor<2x1x2x5x5xf32>
    %cst_9 = stablehlo.constant dense<0.408248305> : tensor<f32>
    %84 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<2x1x2x5x5xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<2x1x2x5x5xf32>
    %cst_10 = stablehlo.constant dense<-1.000000e+30> : tensor<f32>
    %86:3 = call @_where(%80, %85, %cst_10) : (tensor<5x5xi1>, tensor<2x1x2x5x5xf32>, tensor<f32>) -> (tensor<2x1x2x5x5xf32>, tensor<2x1x2x5x5xi1>, tensor<2x1x2x5x5xf32>)
    %cst_11 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %87 = stablehlo.reduce(%86#0 init: %cst_11) applies stablehlo.maximum across dimensions = [4] : (tensor<2x1x2x5x5xf32>, tensor<f32>) -> tensor<2x1x2x5xf32>
    %88 = stablehlo.reshape %87 : (tensor<2x1x2x5xf32>) -> tensor<2x1x2x5x1xf32>
    %89 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2, 3, 4] : (tensor<2x1x2x5x1xf32>) -> tensor<2x1x2x5x5xf32>
    %90 = stablehlo.compare EQ, %86#0, %89, FLOAT : (tensor<2x1x2x5x5xf32>, tensor<2x1x2x5x5xf32>) -> tensor<2x1x2x5x5xi1>
    %91 = stablehlo.convert %90 : (tensor<2x1x2x5x5xi1>) -> tensor<2x1x2x5x5xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %92 = stablehlo.reduce(%91 init: %cst_12) applies stablehlo.add across dimensions = [4] : (tensor<2x1x2x5x5xf32>, tensor<f32>) -> tensor<2x1x2x5xf32>
    %cst_13 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %93 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<2x1x2x5xf32>
    %94 = stablehlo.maximum %93, %87 : tensor<2x1x2x5xf32>
    %95 = stablehlo.compare EQ, %87, %94, FLOAT : (tensor<2x1x2x5xf32>, tensor<2x1x2x5xf32>) -> tensor<2x1x2x5xi1>
    %cst_14 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %96 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<2x1x2x5xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %97 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<2x1x2x5xf32>
    %98 = stablehlo.select %95, %96, %97 : tensor<2x1x2x5xi1>, tensor<2x1x2x5xf32>
    %cst_16 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %99 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<2x1x2x5xf32>
    %100 = stablehlo.compare EQ, %99, %94, FLOAT : (tensor<2x1x2x5xf32>, tensor<2x1x2x5xf32>) -> tensor<2x1x2x5xi1>
    %cst_17 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %101 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<2x1x2x5xf32>
    %cst_18 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %102 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<2x1x2x5xf32>
    %103 = stablehlo.select %100, %101, %102 : tensor<2x1x2x5xi1>, tensor<2x1x2x5xf32>
    %104 = stablehlo.divide %98, %103 : tensor<2x1x2x5xf32>
    %105 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3] : (tensor<2x1x2x5xf32>) -> tensor<2x1x2x5x1xf32>
    %106 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2, 3, 4] : (tensor<2x1x2x5x1xf32>) -> tensor<2x1x2x5x5xf32>
    %107 = stablehlo.subtract %86#0, %106 : tensor<2x1x2x5x5xf32>
    %108 = stablehlo.exponential %107 : tensor<2x1x2x5x5xf32>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %109 = stablehlo.reduce(%108 init: %cst_19) applies stablehlo.add across dimensions = [4] : (tensor<2x1x2x5x5xf32>, tensor<f32>) -> tensor<2x1x2x5xf32>
    %110 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2, 3] : (tensor<2x1x2x5xf32>) -> tensor<2x1x2x5x1xf32>
    %111 = stablehlo.broadcast_in_dim %110, dims = [0, 1, 2, 3, 4] : (tensor<2x1x2x5x1xf32>) -> tensor<2x1x2x5x5xf32>
    %112 = stablehlo.divide %108, %111 : tensor<2x1x2x5x5xf32>
    %113 = stablehlo.multiply %110, %110 : tensor<2x1x2x5x1xf32>
    %cst_20 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %114 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<2x1x2x5x1xf32>
    %115 = stablehlo.divide %114, %113 : tensor<2x1x2x5x1xf32>
    %116 = stablehlo.convert %112 : (tensor<2x1x2x5x5xf32>) -> tensor<2x1x2x5x5xbf16>
    %117 = stablehlo.dot_general %75, %116, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<2x5x1x6xbf16>, tensor<2x1x2x5x5xbf16>) -> tensor<2x1x6x2x5xbf16>
    %118 = stablehlo.transpose %117, dims = [0, 4, 1, 3, 2] : (tensor<2x1x6x2x5xbf16>) -> tensor<2x5x1x2x6xbf16>
    %119 = stablehlo.reshape %118 : (tensor<2x5x1x2x6xbf16>) -> tensor<2x5x2x6xbf16>
    %120 = stablehlo.reshape %119 : (tensor<2x5x2x6xbf16>) -> tensor<2x5x12xbf16>
    %121 = stablehlo.add %13, %120 : tensor<2x5x12xbf16>
    %122 = stablehlo.dot_general %121, %2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x5x12xbf16>, tensor<12x20xbf16>) -> tensor<2x5x20xbf16>
    %123:3 = call @silu(%122) : (tensor<2x5x20xbf16>) -> (tensor<2x5x20xbf16>, tensor<2x5x20xbf16>, tensor<2x5x20xbf16>)
    %124 = stablehlo.dot_general %121, %5, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x5x12xbf16>, tensor<12x20xbf16>) -> tensor<2x5x20xbf16>
    %125 = stablehlo.multiply %123#0, %124 : tensor<2x5x20xbf16>
    %126 = stablehlo.dot_general %125, %0, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x5x20xbf16>, tensor<20x12xbf16>) -> tensor<2x5x12xbf16>
    %127 = stablehlo.add %121, %126 : tensor<2x5x12xbf16>
    %128 = stablehlo.transpose %1, dims = [1, 0] : (tensor<23x12xbf16>) -> tensor<12x23xbf16>
    %129 = stablehlo.dot_general %127, %128, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x5x12xbf16>, tensor<12x23xbf16>) -> tensor<2x5x23xbf16>
    %130 = stablehlo.slice %arg12 [0:2, 1:6] : (tensor<2x6xi32>) -> tensor<2x5xi32>
    %131 = stablehlo.convert %129 : (tensor<2x5x23xbf16>) -> tensor<2x5x23xf32>
    %132:3 = call @log_softmax(%131) : (tensor<2x5x23xf32>) -> (tensor<2x5x23xf32>, tensor<2x5x23xf32>, tensor<2x5x1xf32>)
    %133 = stablehlo.broadcast_in_dim %130, dims = [0, 1] : (tensor<2x5xi32>) -> tensor<2x5x1xi32>
    %134:2 = call @take_along_axis(%132#0, %133) : (tensor<2x5x23xf32>, tensor<2x5x1xi32>) -> (tensor<2x5x1xf32>, tensor<2x5x1x1xi32>)
    %135 = stablehlo.reshape %134#0 : (tensor<2x5x1xf32>) -> tensor<2x5xf32>
    %136 = stablehlo.negate %135 : tensor<2x5xf32>
    %c_21 = stablehlo.constant dense<0> : tensor<i32>
    %137 = stablehlo.broadcast_in_dim %c_21, dims = [] : (tensor<i32>) -> tensor<2x5xi32>
    %138 = stablehlo.compare NE, %130, %137, SIGNED : (tensor<2x5xi32>, tensor<2x5xi32>) -> tensor<2x5xi1>
    %139 = stablehlo.convert %138 : (tensor<2x5xi1>) -> tensor<2x5xf32>
    %140 = stablehlo.multiply %136, %139 : tensor<2x5xf32>
    %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %141 = stablehlo.reduce(%140 init: %cst_22) applies stablehlo.add across dimensions = [0, 1] : (tensor<2x5xf32>, tensor<f32>) -> tensor<f32>
    %142 = stablehlo.convert %138 : (tensor<2x5xi1>) -> tensor<2x5xi32>
    %c_23 = stablehlo.constant dense<0> : tensor<i32>
    %143 = stablehlo.reduce(%142 init: %c_23) applies stablehlo.add across dimensions = [0, 1] : (tensor<2x5xi32>, tensor<i32>) -> tensor<i32>
    %144 = stablehlo.convert %143 : (tensor<i32>) -> tensor<f32>
    %145 = stablehlo.divide %141, %144 : tensor<f32>
    %cst_24 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %146 = stablehlo.divide %cst_24, %144 : tensor<f32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [] : (tensor<f32>) -> tensor<2x5xf32>
    %148 = stablehlo.multiply %147, %139 : tensor<2x5xf32>
    %149 = stablehlo.negate %148 : tensor<2x5xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x1xf32>
    %151 = call @take_along_axis_0(%134#1, %150) : (tensor<2x5x1x1xi32>, tensor<2x5x1xf32>) -> tensor<2x5x23xf32>
    %152 = call @log_softmax_1(%132#1, %132#2, %151) : (tensor<2x5x23xf32>, tensor<2x5x1xf32>, tensor<2x5x23xf32>) -> tensor<2x5x23xf32>
    %153 = stablehlo.convert %152 : (tensor<2x5x23xf32>) -> tensor<2x5x23xbf16>
    %154 = stablehlo.dot_general %153, %127, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x23xbf16>, tensor<2x5x12xbf16>) -> tensor<23x12xbf16>
    %155 = stablehlo.transpose %154, dims = [1, 0] : (tensor<23x12xbf16>) -> tensor<12x23xbf16>
    %156 = stablehlo.dot_general %153, %128, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x23xbf16>, tensor<12x23xbf16>) -> tensor<2x5x12xbf16>
    %157 = stablehlo.transpose %155, dims = [1, 0] : (tensor<12x23xbf16>) -> tensor<23x12xbf16>
    %158 = stablehlo.dot_general %156, %125, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x12xbf16>, tensor<2x5x20xbf16>) -> tensor<12x20xbf16>
    %159 = stablehlo.transpose %158, dims = [1, 0] : (tensor<12x20xbf16>) -> tensor<20x12xbf16>
    %160 = stablehlo.dot_general %156, %0, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x12xbf16>, tensor<20x12xbf16>) -> tensor<2x5x20xbf16>
    %161 = stablehlo.multiply %123#0, %160 : tensor<2x5x20xbf16>
    %162 = stablehlo.multiply %160, %124 : tensor<2x5x20xbf16>
    %163 = stablehlo.dot_general %161, %121, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x20xbf16>, tensor<2x5x12xbf16>) -> tensor<20x12xbf16>
    %164 = stablehlo.transpose %163, dims = [1, 0] : (tensor<20x12xbf16>) -> tensor<12x20xbf16>
    %165 = stablehlo.dot_general %161, %5, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x20xbf16>, tensor<12x20xbf16>) -> tensor<2x5x12xbf16>
    %166 = stablehlo.add %156, %165 : tensor<2x5x12xbf16>
    %167 = call @silu_2(%123#1, %123#2, %122, %162) : (tensor<2x5x20xbf16>, tensor<2x5x20xbf16>, tensor<2x5x20xbf16>, tensor<2x5x20xbf16>) -> tensor<2x5x20xbf16>
    %168 = stablehlo.dot_general %167, %121, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x20xbf16>, tensor<2x5x12xbf16>) -> tensor<20x12xbf16>
    %169 = stablehlo.transpose %168, dims = [1, 0] : (tensor<20x12xbf16>) -> tensor<12x20xbf16>
    %170 = stablehlo.dot_general %167, %2, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x20xbf16>, tensor<12x20xbf16>) -> tensor<2x5x12xbf16>
    %171 = stablehlo.add %166, %170 : tensor<2x5x12xbf16>
    %172 = stablehlo.reshape %171 : (tensor<2x5x12xbf16>) -> tensor<2x5x2x6xbf16>
    %173 = stablehlo.reshape %172 : (tensor<2x5x2x6xbf16>) -> tensor<2x5x1x2x6xbf16>
    %174 = stablehlo.transpose %173, dims = [0, 2, 4, 3, 1] : (tensor<2x5x1x2x6xbf16>) -> tensor<2x1x6x2x5xbf16>
    %175 = stablehlo.dot_general %174, %75, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x1x6x2x5xbf16>, tensor<2x5x1x6xbf16>) -> tensor<2x1x2x5x5xbf16>
    %176 = stablehlo.dot_general %174, %116, batching_dims = [0, 1] x [0, 1], contracting_dims = [3, 4] x [2, 3], precision = [DEFAULT, DEFAULT] : (tensor<2x1x6x2x5xbf16>, tensor<2x1x2x5x5xbf16>) -> tensor<2x1x6x5xbf16>
    %177 = stablehlo.transpose %176, dims = [0, 3, 1, 2] : (tensor<2x1x6x5xbf16>) -> tensor<2x5x1x6xbf16>
    %178 = stablehlo.convert %175 : (tensor<2x1x2x5x5xbf16>) -> tensor<2x1x2x5x5xf32>
    %179 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3, 4] : (tensor<2x1x2x5x1xf32>) -> tensor<2x1x2x5x5xf32>
    %180 = stablehlo.multiply %178, %179 : tensor<2x1x2x5x5xf32>
    %181 = stablehlo.multiply %180, %108 : tensor<2x1x2x5x5xf32>
    %cst_25 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %182 = stablehlo.reduce(%181 init: %cst_25) applies stablehlo.add across dimensions = [4] : (tensor<2x1x2x5x5xf32>, tensor<f32>) -> tensor<2x1x2x5xf32>
    %183 = stablehlo.reshape %182 : (tensor<2x1x2x5xf32>) -> tensor<2x1x2x5x1xf32>
    %184 = stablehlo.negate %183 : tensor<2x1x2x5x1xf32>
    %185 = stablehlo.broadcast_in_dim %110, dims = [0, 1, 2, 3, 4] : (tensor<2x1x2x5x1xf32>) -> tensor<2x1x2x5x5xf32>
    %186 = stablehlo.divide %178, %185 : tensor<2x1x2x5x5xf32>
    %cst_26 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %187 = stablehlo.reduce(%184 init: %cst_26) applies stablehlo.add across dimensions = [1, 4] : (tensor<2x1x2x5x1xf32>, tensor<f32>) -> tensor<2x2x5xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [0, 2, 3] : (tensor<2x2x5xf32>) -> tensor<2x1x2x5xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [0, 1, 2, 3] : (tensor<2x1x2x5xf32>) -> tensor<2x1x2x5x5xf32>
    %190 = stablehlo.add %186, %189 : tensor<2x1x2x5x5xf32>
    %191 = stablehlo.multiply %190, %108 : tensor<2x1x2x5x5xf32>
    %192 = call @_where_3(%86#1, %86#2, %191) : (tensor<2x1x2x5x5xi1>, tensor<2x1x2x5x5xf32>, tensor<2x1x2x5x5xf32>) -> tensor<2x1x2x5x5xf32>
    %cst_27 = stablehlo.constant dense<0.408248305> : tensor<f32>
    %193 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<2x1x2x5x5xf32>
    %194 = stablehlo.multiply %192, %193 : tensor<2x1x2x5x5xf32>
    %195 = stablehlo.transpose %194, dims = [0, 1, 4, 3, 2] : (tensor<2x1x2x5x5xf32>) -> tensor<2x1x5x5x2xf32>
    %196 = stablehlo.convert %195 : tensor<2x1x5x5x2xf32>
    %197 = stablehlo.convert %74 : (tensor<2x5x1x6xbf16>) -> tensor<2x5x1x6xf32>
    %198 = stablehlo.dot_general %196, %197, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x1x5x5x2xf32>, tensor<2x5x1x6xf32>) -> tensor<2x1x5x2x6xf32>
    %199 = stablehlo.transpose %198, dims = [0, 2, 1, 3, 4] : (tensor<2x1x5x2x6xf32>) -> tensor<2x5x1x2x6xf32>
    %200 = stablehlo.convert %199 : (tensor<2x5x1x2x6xf32>) -> tensor<2x5x1x2x6xbf16>
    %201 = stablehlo.convert %195 : tensor<2x1x5x5x2xf32>
    %202 = stablehlo.convert %81 : (tensor<2x5x1x2x6xbf16>) -> tensor<2x5x1x2x6xf32>
    %203 = stablehlo.dot_general %201, %202, batching_dims = [0, 1] x [0, 2], contracting_dims = [3, 4] x [1, 3], precision = [DEFAULT, DEFAULT] : (tensor<2x1x5x5x2xf32>, tensor<2x5x1x2x6xf32>) -> tensor<2x1x5x6xf32>
    %204 = stablehlo.transpose %203, dims = [0, 2, 1, 3] : (tensor<2x1x5x6xf32>) -> tensor<2x5x1x6xf32>
    %205 = stablehlo.convert %204 : (tensor<2x5x1x6xf32>) -> tensor<2x5x1x6xbf16>
    %206 = stablehlo.reshape %200 : (tensor<2x5x1x2x6xbf16>) -> tensor<2x5x2x6xbf16>
    %cst_28 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %207 = stablehlo.pad %177, %cst_28, low = [0, 0, 3, 0], high = [0, 0, 0, 0], interior = [0, 0, 0, 0] : (tensor<2x5x1x6xbf16>, tensor<bf16>) -> tensor<2x5x4x6xbf16>
    %208 = stablehlo.concatenate %206, %205, dim = 2 : (tensor<2x5x2x6xbf16>, tensor<2x5x1x6xbf16>) -> tensor<2x5x3x6xbf16>
    %209 = stablehlo.convert %208 : (tensor<2x5x3x6xbf16>) -> tensor<2x5x3x6xf32>
    %210 = stablehlo.slice %209 [0:2, 0:5, 0:3, 0:3] : (tensor<2x5x3x6xf32>) -> tensor<2x5x3x3xf32>
    %211 = stablehlo.slice %209 [0:2, 0:5, 0:3, 3:6] : (tensor<2x5x3x6xf32>) -> tensor<2x5x3x3xf32>
    %212 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %213 = stablehlo.multiply %211, %212 : tensor<2x5x3x3xf32>
    %214 = stablehlo.convert %213 : (tensor<2x5x3x3xf32>) -> tensor<2x5x3x3xbf16>
    %215 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %216 = stablehlo.multiply %211, %215 : tensor<2x5x3x3xf32>
    %217 = stablehlo.convert %216 : (tensor<2x5x3x3xf32>) -> tensor<2x5x3x3xbf16>
    %218 = stablehlo.negate %210 : tensor<2x5x3x3xf32>
    %219 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %220 = stablehlo.multiply %218, %219 : tensor<2x5x3x3xf32>
    %221 = stablehlo.convert %220 : (tensor<2x5x3x3xf32>) -> tensor<2x5x3x3xbf16>
    %222 = stablehlo.add %217, %221 : tensor<2x5x3x3xbf16>
    %223 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %224 = stablehlo.multiply %210, %223 : tensor<2x5x3x3xf32>
    %225 = stablehlo.convert %224 : (tensor<2x5x3x3xf32>) -> tensor<2x5x3x3xbf16>
    %226 = stablehlo.add %214, %225 : tensor<2x5x3x3xbf16>
    %227 = stablehlo.concatenate %226, %222, dim = 3 : (tensor<2x5x3x3xbf16>, tensor<2x5x3x3xbf16>) -> tensor<2x5x3x6xbf16>
    %cst_29 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %228 = stablehlo.pad %227, %cst_29, low = [0, 0, 0, 0], high = [0, 0, 1, 0], interior = [0, 0, 0, 0] : (tensor<2x5x3x6xbf16>, tensor<bf16>) -> tensor<2x5x4x6xbf16>
    %229 = stablehlo.add %207, %228 : tensor<2x5x4x6xbf16>
    %230 = stablehlo.dot_general %229, %31, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x4x6xbf16>, tensor<2x5x12xbf16>) -> tensor<4x6x12xbf16>
    %231 = stablehlo.transpose %230, dims = [2, 0, 1] : (tensor<4x6x12xbf16>) -> tensor<12x4x6xbf16>
    %232 = stablehlo.dot_general %229, %3, contracting_dims = [2, 3] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<2x5x4x6xbf16>, tensor<12x4x6xbf16>) -> tensor<2x5x12xbf16>
    %233 = stablehlo.convert %232 : (tensor<2x5x12xbf16>) -> tensor<2x5x12xf32>
    %234 = stablehlo.multiply %27, %233 : tensor<2x5x12xf32>
    %cst_30 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %235 = stablehlo.reduce(%234 init: %cst_30) applies stablehlo.add across dimensions = [0, 1] : (tensor<2x5x12xf32>, tensor<f32>) -> tensor<12xf32>
    %236 = stablehlo.reshape %235 : (tensor<12xf32>) -> tensor<1x1x12xf32>
    %237 = stablehlo.broadcast_in_dim %28, dims = [0, 1, 2] : (tensor<1x1x12xf32>) -> tensor<2x5x12xf32>
    %238 = stablehlo.multiply %233, %237 : tensor<2x5x12xf32>
    %cst_31 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %239 = stablehlo.reduce(%236 init: %cst_31) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x12xf32>, tensor<f32>) -> tensor<12xf32>
    %240 = stablehlo.multiply %14, %238 : tensor<2x5x12xf32>
    %cst_32 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %241 = stablehlo.reduce(%240 init: %cst_32) applies stablehlo.add across dimensions = [2] : (tensor<2x5x12xf32>, tensor<f32>) -> tensor<2x5xf32>
    %242 = stablehlo.reshape %241 : (tensor<2x5xf32>) -> tensor<2x5x1xf32>
    %243 = stablehlo.broadcast_in_dim %22, dims = [0, 1, 2] : (tensor<2x5x1xf32>) -> tensor<2x5x12xf32>
    %244 = stablehlo.multiply %238, %243 : tensor<2x5x12xf32>
    %245 = stablehlo.multiply %242, %25 : tensor<2x5x1xf32>
    %cst_33 = stablehlo.constant dense<1.200000e+01> : tensor<f32>
    %246 = stablehlo.broadcast_in_dim %cst_33, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %247 = stablehlo.divide %245, %246 : tensor<2x5x1xf32>
    %cst_34 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %248 = stablehlo.reduce(%247 init: %cst_34) applies stablehlo.add across dimensions = [2] : (tensor<2x5x1xf32>, tensor<f32>) -> tensor<2x5xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x12xf32>
    %250 = stablehlo.multiply %14, %249 : tensor<2x5x12xf32>
    %251 = stablehlo.add %244, %250 : tensor<2x5x12xf32>
    %252 = stablehlo.multiply %249, %14 : tensor<2x5x12xf32>
    %253 = stablehlo.add %251, %252 : tensor<2x5x12xf32>
    %254 = stablehlo.convert %253 : (tensor<2x5x12xf32>) -> tensor<2x5x12xbf16>
    %255 = stablehlo.add %171, %254 : tensor<2x5x12xbf16>
    %cst_35 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %256 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<bf16>) -> tensor<23x12xbf16>
    %257 = "stablehlo.scatter"(%256, %12, %255) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg13: tensor<bf16>, %arg14: tensor<bf16>):
      %351 = stablehlo.add %arg13, %arg14 : tensor<bf16>
      stablehlo.return %351 : tensor<bf16>
    }) : (tensor<23x12xbf16>, tensor<2x5x1xi32>, tensor<2x5x12xbf16>) -> tensor<23x12xbf16>
    %258 = stablehlo.add %157, %257 : tensor<23x12xbf16>
    %259 = stablehlo.convert %164 : (tensor<12x20xbf16>) -> tensor<12x20xf32>
    %260 = stablehlo.convert %231 : (tensor<12x4x6xbf16>) -> tensor<12x4x6xf32>
    %261 = stablehlo.convert %169 : (tensor<12x20xbf16>) -> tensor<12x20xf32>
    %262 = stablehlo.convert %258 : (tensor<23x12xbf16>) -> tensor<23x12xf32>
    %263 = stablehlo.convert %159 : (tensor<20x12xbf16>) -> tensor<20x12xf32>
    %264 = stablehlo.multiply %263, %263 : tensor<20x12xf32>
    %cst_36 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %265 = stablehlo.reduce(%264 init: %cst_36) applies stablehlo.add across dimensions = [0, 1] : (tensor<20x12xf32>, tensor<f32>) -> tensor<f32>
    %cst_37 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %266 = stablehlo.add %cst_37, %265 : tensor<f32>
    %267 = stablehlo.multiply %262, %262 : tensor<23x12xf32>
    %cst_38 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %268 = stablehlo.reduce(%267 init: %cst_38) applies stablehlo.add across dimensions = [0, 1] : (tensor<23x12xf32>, tensor<f32>) -> tensor<f32>
    %269 = stablehlo.add %266, %268 : tensor<f32>
    %270 = stablehlo.multiply %261, %261 : tensor<12x20xf32>
    %cst_39 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %271 = stablehlo.reduce(%270 init: %cst_39) applies stablehlo.add across dimensions = [0, 1] : (tensor<12x20xf32>, tensor<f32>) -> tensor<f32>
    %272 = stablehlo.add %269, %271 : tensor<f32>
    %273 = stablehlo.multiply %260, %260 : tensor<12x4x6xf32>
    %cst_40 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %274 = stablehlo.reduce(%273 init: %cst_40) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<12x4x6xf32>, tensor<f32>) -> tensor<f32>
    %275 = stablehlo.add %272, %274 : tensor<f32>
    %276 = stablehlo.multiply %239, %239 : tensor<12xf32>
    %cst_41 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %277 = stablehlo.reduce(%276 init: %cst_41) applies stablehlo.add across dimensions = [0] : (tensor<12xf32>, tensor<f32>) -> tensor<f32>
    %278 = stablehlo.add %275, %277 : tensor<f32>
    %279 = stablehlo.multiply %259, %259 : tensor<12x20xf32>
    %cst_42 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %280 = stablehlo.reduce(%279 init: %cst_42) applies stablehlo.add across dimensions = [0, 1] : (tensor<12x20xf32>, tensor<f32>) -> tensor<f32>
    %281 = stablehlo.add %278, %280 : tensor<f32>
    %282 = stablehlo.sqrt %281 : tensor<f32>
    %cst_43 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %283 = stablehlo.divide %cst_43, %282 : tensor<f32>
    %cst_44 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %284 = stablehlo.minimum %cst_44, %283 : tensor<f32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [] : (tensor<f32>) -> tensor<20x12xf32>
    %286 = stablehlo.multiply %263, %285 : tensor<20x12xf32>
    %287 = stablehlo.broadcast_in_dim %284, dims = [] : (tensor<f32>) -> tensor<23x12xf32>
    %288 = stablehlo.multiply %262, %287 : tensor<23x12xf32>
    %289 = stablehlo.broadcast_in_dim %284, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
    %290 = stablehlo.multiply %261, %289 : tensor<12x20xf32>
    %291 = stablehlo.broadcast_in_dim %284, dims = [] : (tensor<f32>) -> tensor<12x4x6xf32>
    %292 = stablehlo.multiply %260, %291 : tensor<12x4x6xf32>
    %293 = stablehlo.broadcast_in_dim %284, dims = [] : (tensor<f32>) -> tensor<12xf32>
    %294 = stablehlo.multiply %239, %293 : tensor<12xf32>
    %295 = stablehlo.broadcast_in_dim %284, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
    %296 = stablehlo.multiply %259, %295 : tensor<12x20xf32>
    %cst_45 = stablehlo.constant dense<8.984370e-01> : tensor<bf16>
    %297 = stablehlo.broadcast_in_dim %cst_45, dims = [] : (tensor<bf16>) -> tensor<20x12xbf16>
    %298 = stablehlo.multiply %297, %arg6 : tensor<20x12xbf16>
    %299 = stablehlo.convert %298 : (tensor<20x12xbf16>) -> tensor<20x12xf32>
    %300 = stablehlo.add %299, %286 : tensor<20x12xf32>
    %301 = stablehlo.convert %300 : (tensor<20x12xf32>) -> tensor<20x12xbf16>
    %cst_46 = stablehlo.constant dense<8.984370e-01> : tensor<bf16>
    %302 = stablehlo.broadcast_in_dim %cst_46, dims = [] : (tensor<bf16>) -> tensor<23x12xbf16>
    %303 = stablehlo.multiply %302, %arg7 : tensor<23x12xbf16>
    %304 = stablehlo.convert %303 : (tensor<23x12xbf16>) -> tensor<23x12xf32>
    %305 = stablehlo.add %304, %288 : tensor<23x12xf32>
    %306 = stablehlo.convert %305 : (tensor<23x12xf32>) -> tensor<23x12xbf16>
    %cst_47 = stablehlo.constant dense<8.984370e-01> : tensor<bf16>
    %307 = stablehlo.broadcast_in_dim %cst_47, dims = [] : (tensor<bf16>) -> tensor<12x20xbf16>
    %308 = stablehlo.multiply %307, %arg8 : tensor<12x20xbf16>
    %309 = stablehlo.convert %308 : (tensor<12x20xbf16>) -> tensor<12x20xf32>
    %310 = stablehlo.add %309, %290 : tensor<12x20xf32>
    %311 = stablehlo.convert %310 : (tensor<12x20xf32>) -> tensor<12x20xbf16>
    %cst_48 = stablehlo.constant dense<8.984370e-01> : tensor<bf16>
    %312 = stablehlo.broadcast_in_dim %cst_48, dims = [] : (tensor<bf16>) -> tensor<12x4x6xbf16>
    %313 = stablehlo.multiply %312, %arg9 : tensor<12x4x6xbf16>
    %314 = stablehlo.convert %313 : (tensor<12x4x6xbf16>) -> tensor<12x4x6xf32>
    %315 = stablehlo.add %314, %292 : tensor<12x4x6xf32>
    %316 = stablehlo.convert %315 : (tensor<12x4x6xf32>) -> tensor<12x4x6xbf16>
    %cst_49 = stablehlo.constant dense<8.984370e-01> : tensor<bf16>
    %317 = stablehlo.broadcast_in_dim %cst_49, dims = [] : (tensor<bf16>) -> tensor<12xbf16>
    %318 = stablehlo.multiply %317, %arg10 : tensor<12xbf16>
    %319 = stablehlo.convert %318 : (tensor<12xbf16>) -> tensor<12xf32>
    %320 = stablehlo.add %319, %294 : tensor<12xf32>
    %321 = stablehlo.convert %320 : (tensor<12xf32>) -> tensor<12xbf16>
    %cst_50 = stablehlo.constant dense<8.984370e-01> : tensor<bf16>
    %322 = stablehlo.broadcast_in_dim %cst_50, dims = [] : (tensor<bf16>) -> tensor<12x20xbf16>
    %323 = stablehlo.multiply %322, %arg11 : tensor<12x20xbf16>
    %324 = stablehlo.convert %323 : (tensor<12x20xbf16>) -> tensor<12x20xf32>
    %325 = stablehlo.add %324, %296 : tensor<12x20xf32>
    %326 = stablehlo.convert %325 : (tensor<12x20xf32>) -> tensor<12x20xbf16>
    %cst_51 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %327 = stablehlo.broadcast_in_dim %cst_51, dims = [] : (tensor<bf16>) -> tensor<20x12xbf16>
    %328 = stablehlo.multiply %327, %301 : tensor<20x12xbf16>
    %329 = stablehlo.convert %328 : (tensor<20x12xbf16>) -> tensor<20x12xf32>
    %330 = stablehlo.subtract %arg0, %329 : tensor<20x12xf32>
    %cst_52 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %331 = stablehlo.broadcast_in_dim %cst_52, dims = [] : (tensor<bf16>) -> tensor<23x12xbf16>
    %332 = stablehlo.multiply %331, %306 : tensor<23x12xbf16>
    %333 = stablehlo.convert %332 : (tensor<23x12xbf16>) -> tensor<23x12xf32>
    %334 = stablehlo.subtract %arg1, %333 : tensor<23x12xf32>
    %cst_53 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %335 = stablehlo.broadcast_in_dim %cst_53, dims = [] : (tensor<bf16>) -> tensor<12x20xbf16>
    %336 = stablehlo.multiply %335, %311 : tensor<12x20xbf16>
    %337 = stablehlo.convert %336 : (tensor<12x20xbf16>) -> tensor<12x20xf32>
    %338 = stablehlo.subtract %arg2, %337 : tensor<12x20xf32>
    %cst_54 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %339 = stablehlo.broadcast_in_dim %cst_54, dims = [] : (tensor<bf16>) -> tensor<12x4x6xbf16>
    %340 = stablehlo.multiply %339, %316 : tensor<12x4x6xbf16>
    %341 = stablehlo.convert %340 : (tensor<12x4x6xbf16>) -> tensor<12x4x6xf32>
    %342 = stablehlo.subtract %arg3, %341 : tensor<12x4x6xf32>
    %cst_55 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %343 = stablehlo.broadcast_in_dim %cst_55, dims = [] : (tensor<bf16>) -> tensor<12xbf16>
    %344 = stablehlo.multiply %343, %321 : tensor<12xbf16>
    %345 = stablehlo.convert %344 : (tensor<12xbf16>) -> tensor<12xf32>
    %346 = stablehlo.subtract %arg4, %345 : tensor<12xf32>
    %cst_56 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %347 = stablehlo.broadcast_in_dim %cst_56, dims = [] : (tensor<bf16>) -> tensor<12x20xbf16>
    %348 = stablehlo.multiply %347, %326 : tensor<12x20xbf16>
    %349 = stablehlo.convert %348 : (tensor<12x20xbf16>) -> tensor<12x20xf32>
    %350 = stablehlo.subtract %arg5, %349 : tensor<12x20xf32>
    return %330, %334, %338, %342, %346, %350, %301, %306, %311, %316, %321, %326, %145 : tensor<20x12xf32>, tensor<23x12xf32>, tensor<12x20xf32>, tensor<12x4x6xf32>, tensor<12xf32>, tensor<12x20xf32>, tensor<20x12xbf16>, tensor<23x12xbf16>, tensor<12x20xbf16>, tensor<12x4x6xbf16>, tensor<12xbf16>, tensor<12x20xbf16>, tensor<f32>
  }
  func.func private @_where(%arg0: tensor<5x5xi1>, %arg1: tensor<2x1x2x5x5xf32>, %arg2: tensor<f32>) -> (tensor<2x1x2x5x5xf32>, tensor<2x1x2x5x5xi1>, tensor<2x1x2x5x5xf32>) {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [3, 4] : (tensor<5x5xi1>) -> tensor<2x1x2x5x5xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2x1x2x5x5xf32>
    %3 = stablehlo.select %1, %arg1, %2 : tensor<2x1x2x5x5xi1>, tensor<2x1x2x5x5xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x1x2x5x5xf32>
    return %3, %1, %4 : tensor<2x1x2x5x5xf32>, tensor<2x1x2x5x5xi1>, tensor<2x1x2x5x5xf32>
  }
  func.func private @silu(%arg0: tensor<2x5x20xbf16>) -> (tensor<2x5x20xbf16>, tensor<2x5x20xbf16>, tensor<2x5x20xbf16>) {
    %0 = stablehlo.negate %arg0 : tensor<2x5x20xbf16>
    %1 = stablehlo.exponential %0 : tensor<2x5x20xbf16>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<2x5x20xbf16>
    %3 = stablehlo.add %2, %1 : tensor<2x5x20xbf16>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<2x5x20xbf16>
    %5 = stablehlo.divide %4, %3 : tensor<2x5x20xbf16>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<2x5x20xbf16>
    %7 = stablehlo.subtract %6, %5 : tensor<2x5x20xbf16>
    %8 = stablehlo.multiply %5, %7 : tensor<2x5x20xbf16>
    %9 = stablehlo.multiply %arg0, %5 : tensor<2x5x20xbf16>
    return %9, %8, %5 : tensor<2x5x20xbf16>, tensor<2x5x20xbf16>, tensor<2x5x20xbf16>
  }
  func.func private @log_softmax(%arg0: tensor<2x5x23xf32>) -> (tensor<2x5x23xf32>, tensor<2x5x23xf32>, tensor<2x5x1xf32>) {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [2] : (tensor<2x5x23xf32>, tensor<f32>) -> tensor<2x5xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x5xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<2x5xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<2x5x1xf32>) -> tensor<2x5x23xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<2x5x23xf32>
    %6 = stablehlo.exponential %5 : tensor<2x5x23xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<2x5x23xf32>, tensor<f32>) -> tensor<2x5xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x1xf32>
    %9 = stablehlo.log %8 : tensor<2x5x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1, 2] : (tensor<2x5x1xf32>) -> tensor<2x5x23xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<2x5x23xf32>
    return %11, %6, %8 : tensor<2x5x23xf32>, tensor<2x5x23xf32>, tensor<2x5x1xf32>
  }
  func.func private @take_along_axis(%arg0: tensor<2x5x23xf32>, %arg1: tensor<2x5x1xi32>) -> (tensor<2x5x1xf32>, tensor<2x5x1x1xi32>) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<2x5x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<2x5x1xi32>, tensor<2x5x1xi32>) -> tensor<2x5x1xi1>
    %c_0 = stablehlo.constant dense<23> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<2x5x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<2x5x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<2x5x1xi1>, tensor<2x5x1xi32>
    %5 = stablehlo.reshape %4 : (tensor<2x5x1xi32>) -> tensor<2x5x1x1xi32>
    %c_1 = stablehlo.constant dense<22> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<2x5x1x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<2x5x1x1xi32>, tensor<2x5x1x1xi32>) -> tensor<2x5x1x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_1, dims = [3] : (tensor<1xi32>) -> tensor<1x1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi32>) -> tensor<2x5x1x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<2x5x1x1xi32>, tensor<2x5x1x1xi32>) -> tensor<2x5x1x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<2x5x1x1xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %12 = stablehlo.reduce(%11 init: %c_3) applies stablehlo.and across dimensions = [3] : (tensor<2x5x1x1xi1>, tensor<i1>) -> tensor<2x5x1xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 3>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<2x5x23xf32>, tensor<2x5x1x1xi32>) -> tensor<2x5x1xf32>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %15 = stablehlo.select %12, %13, %14 : tensor<2x5x1xi1>, tensor<2x5x1xf32>
    return %15, %5 : tensor<2x5x1xf32>, tensor<2x5x1x1xi32>
  }
  func.func private @take_along_axis_0(%arg0: tensor<2x5x1x1xi32>, %arg1: tensor<2x5x1xf32>) -> tensor<2x5x23xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x5x23xf32>
    %1 = "stablehlo.scatter"(%0, %arg0, %arg1) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 3>, unique_indices = false}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %2 = stablehlo.add %arg2, %arg3 : tensor<f32>
      stablehlo.return %2 : tensor<f32>
    }) : (tensor<2x5x23xf32>, tensor<2x5x1x1xi32>, tensor<2x5x1xf32>) -> tensor<2x5x23xf32>
    return %1 : tensor<2x5x23xf32>
  }
  func.func private @log_softmax_1(%arg0: tensor<2x5x23xf32>, %arg1: tensor<2x5x1xf32>, %arg2: tensor<2x5x23xf32>) -> tensor<2x5x23xf32> {
    %0 = stablehlo.negate %arg2 : tensor<2x5x23xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<2x5x23xf32>, tensor<f32>) -> tensor<2x5xf32>
    %2 = stablehlo.reshape %1 : (tensor<2x5xf32>) -> tensor<2x5x1xf32>
    %3 = stablehlo.divide %2, %arg1 : tensor<2x5x1xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst_0) applies stablehlo.add across dimensions = [2] : (tensor<2x5x1xf32>, tensor<f32>) -> tensor<2x5xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x23xf32>
    %6 = stablehlo.multiply %5, %arg0 : tensor<2x5x23xf32>
    %7 = stablehlo.add %arg2, %6 : tensor<2x5x23xf32>
    return %7 : tensor<2x5x23xf32>
  }
  func.func private @silu_2(%arg0: tensor<2x5x20xbf16>, %arg1: tensor<2x5x20xbf16>, %arg2: tensor<2x5x20xbf16>, %arg3: tensor<2x5x20xbf16>) -> tensor<2x5x20xbf16> {
    %0 = stablehlo.multiply %arg2, %arg3 : tensor<2x5x20xbf16>
    %1 = stablehlo.multiply %arg3, %arg1 : tensor<2x5x20xbf16>
    %2 = stablehlo.multiply %0, %arg0 : tensor<2x5x20xbf16>
    %3 = stablehlo.add %1, %2 : tensor<2x5x20xbf16>
    return %3 : tensor<2x5x20xbf16>
  }
  func.func private @_where_3(%arg0: tensor<2x1x2x5x5xi1>, %arg1: tensor<2x1x2x5x5xf32>, %arg2: tensor<2x1x2x5x5xf32>) -> tensor<2x1x2x5x5xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x1x2x5x5xf32>
    %1 = stablehlo.select %arg0, %arg2, %0 : tensor<2x1x2x5x5xi1>, tensor<2x1x2x5x5xf32>
    return %1 : tensor<2x1x2x5x5xf32>
  }
}
